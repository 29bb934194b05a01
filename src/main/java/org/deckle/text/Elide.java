package org.deckle.text;

import java.util.regex.Pattern;

/** Shortens text by cutting out its middle, since a passage tends to name its subject first and conclude last. */
public final class Elide {
    private static final Pattern MARKER =
            Pattern.compile("\\[\\s*(?:…|\\.\\.\\.)\\s*[\\d,]+ characters omitted\\s*(?:…|\\.\\.\\.)\\s*\\\\?]");

    public record Elided(String text, boolean cut) {}

    private Elide() {}

    /** Budgets count code points. Text that fits, or a budget of 0 or less, is left alone. */
    public static Elided elide(String text, int budget) {
        int length = length(text);
        if (budget <= 0 || length <= budget) {
            return new Elided(text, false);
        }
        return new Elided(cut(text, head(budget), length - tail(budget)), true);
    }

    /** Puts the marker in place of the code points between two offsets. */
    public static String cut(String text, int from, int to) {
        return join(
                text.substring(0, text.offsetByCodePoints(0, from)),
                to - from,
                text.substring(text.offsetByCodePoints(0, to)));
    }

    public static String join(String head, int omitted, String tail) {
        int end = head.length();
        while (end > 0 && Words.isSpace(head.charAt(end - 1))) {
            end--;
        }
        int start = (int) tail.chars().takeWhile(Words::isSpace).count();
        return head.substring(0, end) + "\n\n[… " + omitted + " characters omitted …]\n\n" + tail.substring(start);
    }

    public static int head(int budget) {
        return Math.max(1, (int) (budget * 2L / 3));
    }

    public static int tail(int budget) {
        return Math.max(1, budget - head(budget));
    }

    /** Whether the text holds the marker, as written here or as a model copies it. */
    public static boolean hasMarker(String text) {
        return MARKER.matcher(text).find();
    }

    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
