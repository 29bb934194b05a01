package org.deckle.text;

import java.text.Normalizer;

/** Makes kinds of space, quote and dash, and composed and decomposed accents, compare as equal. */
public final class Folding {
    private static final String SINGLE_QUOTES = "‘’‚‛′‹›ʼ";
    private static final String DOUBLE_QUOTES = "“”„‟″«»";
    private static final String DASHES = "‐‑‒–—―−";
    private static final String INVISIBLE = "\u00AD\u200B\u200E\u200F\u2060\uFEFF";

    private Folding() {}

    public static String fold(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        text.codePoints().forEach(point -> append(point, folded));
        return folded.toString();
    }

    /** Lower case that keeps the length, so that positions carry over. */
    public static String lowerCase(String text) {
        StringBuilder lower = new StringBuilder(text.length());
        text.codePoints().forEach(point -> lower.appendCodePoint(Character.toLowerCase(Character.toUpperCase(point))));
        return lower.toString();
    }

    /** A form in which two ways of typing the same name are equal. */
    public static String name(String text) {
        return lowerCase(fold(text)).strip().replaceAll(" +", " ");
    }

    /**
     * Maps an index in the folded text back to a code point offset in the text.
     *
     * @return -1 if the index falls within what one character became
     */
    public static int unfold(String text, int index, boolean skipInvisible) {
        StringBuilder folded = new StringBuilder();
        int offset = 0;
        for (int at = 0; at < text.length(); offset++) {
            int point = text.codePointAt(at);
            if (folded.length() >= index && !(skipInvisible && INVISIBLE.indexOf(point) >= 0)) {
                break;
            }
            append(point, folded);
            at += Character.charCount(point);
        }
        return folded.length() == index ? offset : -1;
    }

    /** Whether the character is one that people and models type as a plainer one, or leave out. */
    public static boolean isTypographic(int point) {
        return plain(point) != point || INVISIBLE.indexOf(point) >= 0;
    }

    private static void append(int point, StringBuilder folded) {
        if (point >= ' ' && point < 0x7F) {
            folded.append((char) point);
        } else if (plain(point) != point) {
            folded.appendCodePoint(plain(point));
        } else if (point == '…') {
            folded.append("...");
        } else if (INVISIBLE.indexOf(point) < 0) {
            folded.append(Normalizer.normalize(Character.toString(point), Normalizer.Form.NFD));
        }
    }

    private static int plain(int point) {
        if (Words.isSpace(point)) {
            return ' ';
        }
        if (SINGLE_QUOTES.indexOf(point) >= 0) {
            return '\'';
        }
        if (DOUBLE_QUOTES.indexOf(point) >= 0) {
            return '"';
        }
        return DASHES.indexOf(point) >= 0 ? '-' : point;
    }
}
