package org.deckle.tools.locate;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.call.Arguments;

/** A regular expression from a model. It runs in linear time, and within one paragraph. */
public final class PatternSearch {
    private static final int LONGEST = 1_000;
    private static final long MOST_REPEATS = 5_000;
    private static final java.util.regex.Pattern COUNT =
            java.util.regex.Pattern.compile("(\\)?)\\{(?:\\d*,)?(\\d{1,9}),?}");

    private final Pattern pattern;

    public PatternSearch(String expression, boolean caseSensitive) {
        if (expression.length() > LONGEST || repeats(expression) > MOST_REPEATS) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "A pattern can have " + LONGEST + " characters, and its counted repeats can multiply to "
                            + MOST_REPEATS + ". Use + or * for a count.");
        }
        try {
            pattern = Pattern.compile(inAnyScript(expression), caseSensitive ? 0 : Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException broken) {
            throw Arguments.bad("The pattern is not valid (" + broken.getDescription()
                    + "). It is RE2, which has no look-around and no back-references.");
        }
    }

    public List<Range> in(Snapshot snapshot) {
        return snapshot.paragraphs().stream()
                .flatMap(paragraph -> in(paragraph.text()).stream()
                        .map(it -> new Range(paragraph.start() + it.start(), paragraph.start() + it.end())))
                .toList();
    }

    public List<Range> in(String text) {
        List<Range> found = new ArrayList<>();
        // A figure and its unit are often joined by a space that does not break.
        Matcher match = pattern.matcher(text.replace('\u00A0', ' ').replace('\u202F', ' '));
        int index = 0;
        int offset = 0;
        while (match.find()) {
            offset += text.codePointCount(index, match.start());
            index = match.start();
            if (match.end() > index) {
                found.add(new Range(offset, offset + text.codePointCount(index, match.end())));
            }
        }
        return found;
    }

    /** RE2 writes each counted repeat out. */
    private static double repeats(String expression) {
        List<MatchResult> counts = COUNT.matcher(expression).results().toList();
        return counts.stream()
                        .filter(it -> !it.group(1).isEmpty())
                        .mapToDouble(it -> Math.max(1, Double.parseDouble(it.group(2))))
                        .reduce(1, (a, b) -> a * b)
                * counts.stream()
                        .filter(it -> it.group(1).isEmpty())
                        .mapToDouble(it -> Double.parseDouble(it.group(2)))
                        .max()
                        .orElse(1);
    }

    /** To RE2, a word is of English letters only. */
    private static String inAnyScript(String expression) {
        var wider = new StringBuilder();
        boolean inClass = false;
        int at = 0;
        while (at < expression.length()) {
            String sign = expression.substring(
                    at, Math.min(expression.length(), at + (expression.charAt(at) == '\\' ? 2 : 1)));
            inClass = sign.equals("[") || (inClass && !sign.equals("]"));
            wider.append(sign.equals("\\w") ? (inClass ? "%s" : "[%s]").formatted("\\pL\\pM\\pN_") : sign);
            at += sign.length();
        }
        return wider.toString();
    }
}
