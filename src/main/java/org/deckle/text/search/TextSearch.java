package org.deckle.text.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Folding;
import org.deckle.text.Likeness;
import org.deckle.text.Words;

/** Finds plain text in a snapshot, across runs and paragraphs, with kinds of space, quote and dash as one. */
public final class TextSearch {

    /** The folded text, with a line feed after each paragraph, and where in it each paragraph starts. */
    private record Haystack(String text, List<Integer> starts) {}

    private static final int WORDS_IN_A_PATTERN = 100;

    /** From this length, trying a search at every place can take long in repetitive text. */
    private static final int LONG = 200;

    private final Snapshot snapshot;
    private final Map<Boolean, Haystack> haystacks = new HashMap<>();

    public TextSearch(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** Only a line end in the search matches the end of a paragraph, and no match leaves its story. */
    public List<Range> find(String search, boolean caseSensitive) {
        String folded = search.lines().map(line -> fold(line, caseSensitive)).collect(Collectors.joining("\n"));
        List<Pattern> parts = patterns(folded);
        if (parts.isEmpty()) {
            return List.of();
        }
        Haystack haystack = haystacks.computeIfAbsent(caseSensitive, this::haystack);
        Matcher match = parts.get(0).matcher(haystack.text);
        IntPredicate findsFrom = folded.length() < LONG ? match::find : amongOccurrences(match, folded, haystack.text);
        List<Range> found = new ArrayList<>();
        for (int from = 0; from < haystack.text.length() && findsFrom.test(from); ) {
            int last = endOf(parts.subList(1, parts.size()), haystack.text, match.end());
            int start = last < 0 ? -1 : offset(haystack, match.start(), true);
            int end = last < 0 ? -1 : offset(haystack, last, false);
            boolean valid = start >= 0
                    && end > start
                    && !isAccent(haystack.text, last)
                    && snapshot.storyAt(start).range().contains(new Range(start, end));
            if (valid) {
                found.add(new Range(start, end));
            }
            from = valid ? last : match.start() + 1;
        }
        return found;
    }

    /** Whether an offset lies within a word, or within a figure such as "15,000". */
    public static boolean splitsWord(Snapshot snapshot, int offset) {
        if (offset <= 0 || offset >= snapshot.length()) {
            return false;
        }
        int from = Math.max(0, offset - 2);
        int[] points = snapshot.text(new Range(from, Math.min(snapshot.length(), offset + 2)))
                .codePoints()
                .toArray();
        int at = offset - from;
        IntPredicate joinsFigures = i -> i > 0
                && i + 1 < points.length
                && ".,".indexOf(points[i]) >= 0
                && Character.isDigit(points[i - 1])
                && Character.isDigit(points[i + 1]);
        return Words.splitsWord(points, at) || joinsFigures.test(at) || joinsFigures.test(at - 1);
    }

    /** The paragraph that shares most words with a search, if any shares one. */
    public Optional<Paragraph> nearest(String search) {
        Likeness wanted = Likeness.of(search);
        return snapshot.paragraphs().stream()
                .map(paragraph -> {
                    Likeness own = Likeness.of(paragraph.text());
                    return Map.entry(paragraph, wanted.shared(own) + wanted.to(own) + stemScore(wanted, own));
                })
                .filter(scored -> scored.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** A misspelt word still starts like the right one. */
    private static double stemScore(Likeness wanted, Likeness own) {
        return 0.3
                * wanted.counts().keySet().stream()
                        .limit(10)
                        .filter(word -> word.length() > 3
                                && own.counts().keySet().stream().anyMatch(it -> it.regionMatches(0, word, 0, 3)))
                        .count();
    }

    /**
     * A space between words matches a run of them, since Markdown shows runs poorly. Java matches by recursion, so one
     * pattern for a long search would overflow the stack.
     */
    private static List<Pattern> patterns(String search) {
        List<String> words = new ArrayList<>();
        for (String line : search.split(" *\n\\s*", -1)) {
            String before = words.isEmpty() ? "" : "[ \\n]++";
            for (String word : line.split("(?<=\\S) (?=\\S)", -1)) {
                if (!word.isEmpty()) {
                    words.add(before + Pattern.quote(word));
                    before = " ++";
                }
            }
        }
        return IntStream.iterate(0, from -> from < words.size(), from -> from + WORDS_IN_A_PATTERN)
                .mapToObj(from -> Pattern.compile(
                        String.join("", words.subList(from, Math.min(words.size(), from + WORDS_IN_A_PATTERN)))))
                .toList();
    }

    /** Where the patterns end if they follow one another from a place, and else -1. */
    private static int endOf(List<Pattern> patterns, String text, int from) {
        int at = from;
        for (Pattern pattern : patterns) {
            Matcher match = pattern.matcher(text).region(at, text.length());
            if (!match.lookingAt()) {
                return -1;
            }
            at = match.end();
        }
        return at;
    }

    private Haystack haystack(boolean caseSensitive) {
        StringBuilder text = new StringBuilder(snapshot.length());
        List<Integer> starts = new ArrayList<>();
        for (Paragraph paragraph : snapshot.paragraphs()) {
            starts.add(text.length());
            text.append(fold(paragraph.text(), caseSensitive)).append('\n');
        }
        return new Haystack(text.toString(), starts);
    }

    private int offset(Haystack haystack, int index, boolean isStart) {
        int found = Collections.binarySearch(haystack.starts, index);
        Paragraph paragraph = snapshot.paragraphs().get(found >= 0 ? found : -found - 2);
        int within = Folding.unfold(paragraph.text(), index - haystack.starts.get(paragraph.index()), isStart);
        return within < 0 ? -1 : paragraph.start() + within;
    }

    private static boolean isAccent(String text, int index) {
        return index < text.length() && text.charAt(index) >= 0x300 && text.charAt(index) <= 0x36F;
    }

    private static String fold(String text, boolean caseSensitive) {
        return caseSensitive ? Folding.fold(text) : Folding.lowerCase(Folding.fold(text));
    }

    private static IntPredicate amongOccurrences(Matcher match, String search, String text) {
        BitSet words = Occurrences.of(search, text);
        String opening = search.replaceFirst("^ *\\n\\s*", "");
        int spaces = (int) opening.chars().takeWhile(it -> it == ' ').count();
        return from -> IntStream.iterate(words.nextSetBit(from + spaces), at -> at >= 0, at -> words.nextSetBit(at + 1))
                .anyMatch(at -> match.region(at - spaces, text.length()).lookingAt());
    }
}
