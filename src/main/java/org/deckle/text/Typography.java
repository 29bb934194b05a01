package org.deckle.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The quotes, apostrophes and spaces that a text uses, which new words in it are to follow. */
public final class Typography {
    private static final String DOUBLE = "\"“”„«»";
    private static final String AFTER_FIXED_SPACE = ":;!?%€»";
    private static final String BEFORE_FIXED_SPACE = "§«";
    private static final Map<Integer, String> INNER =
            Map.of((int) '“', "‘’", (int) '„', "‚‘", (int) '”', "’’", (int) '«', "‹›", (int) '»', "›‹");

    /** How often each form is used, for each thing that has several. */
    private final Map<String, Map<String, Integer>> uses = new HashMap<>();

    private final @Nullable Typography wider;

    /** What the paragraphs do not settle is taken from the wider text. */
    public Typography(Stream<String> paragraphs, @Nullable Typography wider) {
        this.wider = wider;
        paragraphs.forEach(this::count);
    }

    /** Whether any of a text could depend on it. */
    public static boolean concerns(String text) {
        return text.chars().anyMatch(point -> "\"'“”’.§«".indexOf(point) >= 0 || AFTER_FIXED_SPACE.indexOf(point) >= 0);
    }

    /**
     * What to write for each character of a paragraph.
     *
     * @param straightens whether English quotes are made straight where the document has them so
     */
    public List<String> set(int[] points, boolean straightens) {
        List<String> set = new ArrayList<>();
        boolean inDouble = false;
        boolean inSingle = false;
        for (int at = 0; at < points.length; at++) {
            int point = points[at];
            String form = Character.toString(point);
            if (DOUBLE.indexOf(point) >= 0 && !isInches(points, at, inDouble)) {
                inDouble = opens(points, at, inDouble);
                form = quote(form, inDouble, straightens);
            } else if (point == '\'' || point == '’' || point == '‘' || point == '‚') {
                boolean opens = startsWord(points, at) && isClosedLater(points, at);
                boolean closes = inSingle && !opens && !Character.isLetter(get(points, at + 1));
                boolean feet = !opens
                        && !closes
                        && Character.isDigit(get(points, at - 1))
                        && !Character.isLetter(get(points, at + 1));
                inSingle = opens || (inSingle && !closes);
                form = feet ? form : single(form, opens, closes, straightens);
            } else if (point == ' ') {
                form = spaceUse(points, at, at + 1).flatMap(this::usual).orElse(form);
            }
            set.add(form);
        }
        return set;
    }

    private String quote(String sent, boolean opens, boolean straightens) {
        String usual = usual(opens ? "open" : "close").orElse(sent);
        if (!sent.equals("\"")) {
            return straightens && usual.equals("\"") && "“”".contains(sent) ? usual : sent;
        }
        String space = usual(opens ? "after «" : "before »")
                .filter(unused -> usual.equals(opens ? "«" : "»"))
                .orElse("");
        return opens ? usual + space : space + usual;
    }

    private String single(String sent, boolean opens, boolean closes, boolean straightens) {
        Optional<String> inner = usual("open").map(quote -> INNER.getOrDefault(quote.codePointAt(0), "''"));
        String apostrophe = usual("apostrophe")
                .orElse(inner.filter(pair -> !pair.equals("''")).isPresent() ? "’" : sent);
        if (!sent.equals("'")) {
            return straightens && apostrophe.equals("'") ? apostrophe : sent;
        }
        String pair = inner.orElse(apostrophe.equals("’") ? "‘’" : "''");
        return opens ? pair.substring(0, 1) : closes ? pair.substring(1) : apostrophe;
    }

    private Optional<String> usual(String use) {
        Map<String, Integer> forms = uses.get(use);
        // One space too many is a slip, and no habit.
        if (forms == null || (use.equals("sentence") && wider != null)) {
            return wider == null ? Optional.empty() : wider.usual(use);
        }
        return Optional.of(Collections.max(forms.entrySet(), Map.Entry.comparingByValue()))
                .filter(most -> !use.equals("sentence") || most.getValue() > 2)
                .map(Map.Entry::getKey);
    }

    private void count(String paragraph) {
        int[] points = paragraph.codePoints().toArray();
        boolean inDouble = false;
        for (int at = 0; at < points.length; at++) {
            int point = points[at];
            if (Character.isLetterOrDigit(point)) {
                continue;
            }
            if (DOUBLE.indexOf(point) >= 0 && !isInches(points, at, inDouble)) {
                inDouble = opens(points, at, inDouble);
                note(inDouble ? "open" : "close", Character.toString(point));
            } else if ((point == '\'' || point == '’')
                    && Character.isLetter(get(points, at - 1))
                    && Character.isLetter(get(points, at + 1))) {
                note("apostrophe", Character.toString(point));
            } else if (Character.isSpaceChar(point)) {
                int end = point == ' ' && at + 1 < points.length && points[at + 1] == ' ' ? at + 2 : at + 1;
                String form = new String(points, at, end - at);
                spaceUse(points, at, end)
                        .filter(use -> use.equals("sentence") || form.length() == 1)
                        .ifPresent(use -> note(use, form));
            }
        }
    }

    private void note(String use, String form) {
        uses.computeIfAbsent(use, unused -> new TreeMap<>()).merge(form, 1, Integer::sum);
    }

    private static Optional<String> spaceUse(int[] points, int from, int to) {
        int before = get(points, from - 1);
        int after = get(points, to);
        if (Words.isSpace(before) || Words.isSpace(after)) {
            return Optional.empty();
        }
        if (AFTER_FIXED_SPACE.indexOf(after) >= 0 && !Character.isLetterOrDigit(get(points, to + 1))) {
            return Optional.of("before " + Character.toString(after));
        }
        if (BEFORE_FIXED_SPACE.indexOf(before) >= 0 && !Character.isLetterOrDigit(get(points, from - 2))) {
            return Optional.of("after " + Character.toString(before));
        }
        // "Mr. Smith" ends no sentence.
        boolean sentence = before == '.'
                && Character.isUpperCase(after)
                && IntStream.of(2, 3, 4).allMatch(back -> Character.isLowerCase(get(points, from - back)));
        return sentence ? Optional.of("sentence") : Optional.empty();
    }

    private static boolean opens(int[] points, int at, boolean inDouble) {
        boolean endsWord = !Words.isSpace(get(points, at - 1)) && Words.isSpace(get(points, at + 1));
        return startsWord(points, at)
                || (!inDouble
                        && !endsWord
                        && (Words.isSpace(get(points, at - 1)) || Character.isLetter(get(points, at + 1))));
    }

    private static boolean startsWord(int[] points, int at) {
        int before = get(points, at - 1);
        int after = get(points, at + 1);
        return (Words.isSpace(before)
                        || "([{".indexOf(before) >= 0
                        || ("\"“„—–/".indexOf(before) >= 0 && Character.isLetter(after)))
                && !Words.isSpace(after)
                && (Character.isLetterOrDigit(get(points, at + 2)) || ".,;:!?)".indexOf(after) < 0);
    }

    private static boolean isInches(int[] points, int at, boolean inDouble) {
        return points[at] == '"' && !inDouble && Character.isDigit(get(points, at - 1));
    }

    private static boolean isClosedLater(int[] points, int from) {
        return IntStream.range(from + 2, Math.min(points.length, from + 1000))
                .anyMatch(at -> "'’‘".indexOf(points[at]) >= 0
                        && !Words.isSpace(points[at - 1])
                        && !Character.isLetterOrDigit(get(points, at + 1)));
    }

    private static int get(int[] points, int at) {
        return at < 0 || at >= points.length || points[at] == '\uFFFE' ? ' ' : points[at];
    }
}
