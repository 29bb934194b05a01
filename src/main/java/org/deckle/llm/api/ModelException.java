package org.deckle.llm.api;

import java.time.Duration;
import java.util.Optional;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** A request that gave no usable answer. The message is for the user, and names the cause and the cure. */
public final class ModelException extends Exception {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;

    private final transient Phrase phrase;
    private final transient @Nullable Detail detail;

    /** What a caller can act on. */
    public sealed interface Detail {}

    /** The same request may succeed later. {@code what} says in a few words what happened. */
    public record Passing(Phrase what, Optional<Duration> waitAsked) implements Detail {}

    /** The context window, in tokens, that the server named in its refusal. */
    public record Window(int tokens) implements Detail {}

    /** The body of a refusal, which may name a field of the request. It is never shown or logged. */
    public record Rejected(String body) implements Detail {}

    public record Untrusted(Certificate certificate) implements Detail {}

    public ModelException(ErrorCode code, Phrase phrase) {
        this(code, phrase, null);
    }

    public ModelException(ErrorCode code, Phrase phrase, @Nullable Throwable cause) {
        this(code, phrase, cause, null);
    }

    public ModelException(ErrorCode code, Phrase phrase, @Nullable Throwable cause, @Nullable Detail detail) {
        super(phrase.inEnglish(), cause);
        this.code = code;
        this.phrase = phrase;
        this.detail = detail;
    }

    public @Nullable Detail detail() {
        return detail;
    }

    /** A failure whose phrase is named after its code. */
    public static ModelException of(ErrorCode code, Object... arguments) {
        return new ModelException(code, Phrase.of("failure." + code.key(), arguments));
    }

    public static ModelException stopped() {
        return of(ErrorCode.STOPPED);
    }

    /** The message, for any language. */
    public Phrase phrase() {
        return phrase;
    }

    public ErrorCode code() {
        return code;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
