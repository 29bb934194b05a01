package org.deckle.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Paragraph;
import org.deckle.document.Range;
import org.deckle.document.Snapshot;

/** Finds plain text in a snapshot, across runs and paragraphs, with kinds of space, quote and dash as one. */
public final class TextSearch {

    /** The folded text, with a line feed after each paragraph, and where in it each paragraph starts. */
    private record Haystack(String text, List<Integer> starts) {}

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
        List<String> lines =
                search.lines().map(line -> fold(line, caseSensitive)).toList();
        String regex = Stream.of(String.join("\n", lines).split(" *\n\\s*"))
                .filter(line -> !line.isEmpty())
                .map(TextSearch::words)
                .collect(Collectors.joining("[ \\n]++"));

        if (regex.isEmpty()) {
            return List.of();
        }
        Haystack haystack = haystacks.computeIfAbsent(caseSensitive, this::haystack);
        Matcher match = Pattern.compile(regex).matcher(haystack.text);
        List<Range> found = new ArrayList<>();
        for (int from = 0; from < haystack.text.length() && match.find(from); ) {
            int start = offset(haystack, match.start(), true);
            int end = offset(haystack, match.end(), false);
            boolean valid = start >= 0
                    && end > start
                    && !isAccent(haystack.text, match.end())
                    && snapshot.storyAt(start).range().contains(new Range(start, end));
            if (valid) {
                found.add(new Range(start, end));
            }
            from = valid ? match.end() : match.start() + 1;
        }
        return found;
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

    /** A space between words matches a run of them, since Markdown shows runs poorly. */
    private static String words(String line) {
        return Arrays.stream(line.split("(?<=\\S) (?=\\S)", -1))
                .filter(part -> !part.isEmpty())
                .map(Pattern::quote)
                .collect(Collectors.joining(" ++"));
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
}
