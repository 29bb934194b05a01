package org.deckle.llm;

import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/** A request that gave no usable answer. The message is for the user, and names the cause and the cure. */
public final class ModelException extends Exception {
    public static final String STOPPED = "stopped";
    private static final long serialVersionUID = 1;

    private final String code;

    private final transient Phrase phrase;

    public ModelException(String code, Phrase phrase) {
        this(code, phrase, null);
    }

    public ModelException(String code, Phrase phrase, @Nullable Throwable cause) {
        super(phrase.inEnglish(), cause);
        this.code = code;
        this.phrase = phrase;
    }

    /** A failure whose phrase is named after its code. */
    public static ModelException of(String code, Object... arguments) {
        return new ModelException(code, Phrase.of("failure." + code, arguments));
    }

    public static ModelException stopped() {
        return of(STOPPED);
    }

    /** The message, for any language. */
    public Phrase phrase() {
        return phrase;
    }

    /** Stable across releases; docs/models.md lists them. */
    public String code() {
        return code;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
