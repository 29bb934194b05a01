package org.deckle.laws;

import java.lang.Character.UnicodeScript;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Changes every word in a way that the judge can work out from the export alone: each letter becomes its neighbour in
 * the same script, and the last one is doubled so that all offsets move.
 */
final class Cipher {
    /** The E of 4.5E7 is part of a number, from which a chart may be drawn. */
    private static final Pattern WORD = Pattern.compile("(?!(?<=\\d\\.\\d{1,20})E[-+]?\\d)\\p{L}+");

    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|",
            "\\\\\\p{Punct}",
            "</?[a-z]+\\d*(?: [a-z]+=\"[^\"]*\")* ?/?>",
            "\\[\\^[^\\]]*]",
            "]\\((?:<[^>]*>|[^\\s)]*)\\)",
            "(?<word>" + WORD + ")"));
    private static final Pattern CELL_START = Pattern.compile("(?<!\\\\)\\| (?! |---)|<td[^>]*>(?!<)");

    /** The Markdown with its words changed, all of them or those of the first paragraphs. */
    record Changed(String markdown, int paragraphs, boolean whole) {}

    private Cipher() {}

    static Changed markdown(String markdown, int paragraphLimit) {
        String[] lines = markdown.split("\n", -1);
        boolean code = false;
        int paragraphs = 0;
        int at = 0;
        for (; at < lines.length && paragraphs < paragraphLimit; at++) {
            String line = lines[at];
            code ^= line.strip().equals("```");
            lines[at] = code
                    ? WORD.matcher(line).replaceAll(word -> word(word.group()))
                    : TOKEN.matcher(line)
                            .replaceAll(token -> Matcher.quoteReplacement(
                                    token.group(1) == null ? token.group() : word(token.group())));
            if (!lines[at].equals(line)) {
                paragraphs += changedCells(line, lines[at]);
            }
        }
        return new Changed(String.join("\n", lines), paragraphs, at == lines.length);
    }

    /** A line outside a table counts as one cell. */
    private static int changedCells(String was, String now) {
        String[] old = CELL_START.split(was, -1);
        String[] changed = CELL_START.split(now, -1);
        return (int) IntStream.range(0, old.length)
                .filter(i -> !old[i].equals(changed[i]))
                .count();
    }

    static String word(String word) {
        String shifted = shift(word);
        return shifted + Character.toString(shifted.codePointBefore(shifted.length()));
    }

    static String shift(String text) {
        return WORD.matcher(text)
                .replaceAll(word -> word.group()
                        .codePoints()
                        .map(Cipher::neighbour)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()));
    }

    /** The letters alone, with each repeated one given once, which undoes the doubling. */
    static String letters(String text) {
        return text.replaceAll("\\P{L}+", "").replaceAll("(.)\\1+", "$1");
    }

    private static int neighbour(int point) {
        if (Character.isLetter(point)) {
            for (int step : new int[] {1, 2, -1, -2}) {
                int other = point + step;
                if (Character.getType(other) == Character.getType(point)
                        && UnicodeScript.of(other) == UnicodeScript.of(point)) {
                    return other;
                }
            }
        }
        return point;
    }
}
