package org.deckle.markdown.job;

import java.util.Locale;

/** An answer that cannot stand in for its passage. The message tells the model what to put right. */
public final class BadAnswer extends Exception {
    private static final long serialVersionUID = 1;

    /** Results give these in lower case, as codes. */
    public enum Fault {
        EMPTY_ANSWER,
        CUT_OFF,
        GARBLED,
        WRONG_BLOCKS,
        WRONG_TAGS,
        WRONG_LENGTH,
        WRONG_LANGUAGE,
        WRONG_FIGURES,
        NOT_THE_PASSAGE
    }

    private final Fault fault;

    public BadAnswer(Fault fault, String message) {
        super(message);
        this.fault = fault;
    }

    public String code() {
        return fault.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
