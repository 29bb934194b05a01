package org.deckle.text;

/** Guesses how many tokens a model makes of a text, on the high side. */
public final class Tokens {
    private static final int TWELFTHS = 12;
    private static final int FIRST_INDIC = 0x0900;

    private Tokens() {}

    /** Three characters of English make a token, two of Greek, Cyrillic or Arabic, and one of any other script. */
    public static int in(String text) {
        long twelfths = text.codePoints()
                .mapToLong(point -> point < 0x80 ? 4 : point < FIRST_INDIC ? 6 : TWELFTHS)
                .sum();
        return (int) ((twelfths + TWELFTHS - 1) / TWELFTHS);
    }
}
