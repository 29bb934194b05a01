package org.deckle.llm;

import org.jspecify.annotations.Nullable;

/** A request that gave no usable answer. The message is for the user, and names the cause and the cure. */
public final class ModelException extends Exception {
    public static final String STOPPED = "stopped";
    private static final long serialVersionUID = 1;

    private final String code;

    public ModelException(String code, String message) {
        this(code, message, null);
    }

    public ModelException(String code, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
    }

    public static ModelException stopped() {
        return new ModelException(STOPPED, "Stopped.");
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
