package org.deckle.settings;

/** A value that a setting cannot take. */
public final class BadSetting extends Exception {
    private static final long serialVersionUID = 1;

    BadSetting(String causeAndCure) {
        super(causeAndCure);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
