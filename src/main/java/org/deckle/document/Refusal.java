package org.deckle.document;

import java.util.Locale;
import java.util.Map;

/** A request that Deckle will not carry out. Nothing has changed, and the message says what to try next. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private static final String OVERTAKEN = "The document changed during the call. Send it again.";

    /** The stable error codes, which results give in lower case. */
    public enum Code {
        UNKNOWN_TOOL,
        BAD_ARGUMENTS,
        TOO_LARGE,
        BAD_RANGE,
        SPLITS_WORD,
        STALE_RANGE,
        AMBIGUOUS_RANGE,
        UNREAD,
        NO_MATCH,
        SEVERAL_MATCHES,
        NO_SECTION,
        SEVERAL_SECTIONS,
        NO_SELECTION,
        NO_COMMENT,
        UNKNOWN_STYLE,
        BAD_MARKDOWN,
        OMISSION_MARKER,
        UNSUPPORTED,
        PROTECTED,
        GENERATED,
        REFERENCED,
        NEEDS_CONSENT,
        NO_CHANGE,
        NO_SOURCE,
        READ_ONLY,
        DOCUMENT_CLOSED,
        WRITER_FAILED,
        /** The one refusal after which the document may have changed. */
        NOT_RESTORED,
        INTERNAL_ERROR;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Code code;
    private final transient Map<String, Object> details;

    public Refusal(Code code, String message) {
        this(code, message, Map.of());
    }

    /** The details become further keys of the error result. */
    public Refusal(Code code, String message, Map<String, Object> details) {
        super(message);
        this.code = code;
        this.details = details;
    }

    /** The user got in between reading and writing, so the same call can simply be made again. */
    public static Refusal overtaken() {
        return new Refusal(Code.STALE_RANGE, OVERTAKEN);
    }

    public boolean isOvertaken() {
        return OVERTAKEN.equals(getMessage());
    }

    public Code code() {
        return code;
    }

    public Map<String, Object> details() {
        return details;
    }
}
