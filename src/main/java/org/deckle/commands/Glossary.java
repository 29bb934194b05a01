package org.deckle.commands;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.deckle.text.Words;

/** The terms that a translation must use. */
public final class Glossary {
    public static final Glossary NONE = new Glossary(List.of());

    /** A term, with each translation that is allowed. */
    public record Term(String source, List<String> targets) {
        /** Endings differ, so all but the last letters of each longer word will do. */
        boolean isFollowedIn(String translation) {
            String text = String.join(" ", Words.of(translation));
            return targets.stream()
                    .anyMatch(target -> Words.of(target).stream()
                            .allMatch(word -> text.contains(word.substring(
                                    0, Math.max(Math.min(word.length(), SHORTEST_STEM), word.length() - 2)))));
        }
    }

    private record Entry(List<String> words, Term term) {}

    private static final int SHORTEST_STEM = 4;
    private static final int LONGEST_ENDING = 2;

    private final List<Term> terms;
    private final Map<String, List<Entry>> byStem = new HashMap<>();

    Glossary(List<Term> terms) {
        this.terms = List.copyOf(terms);
        terms.stream()
                .map(term -> new Entry(Words.of(term.source), term))
                .filter(entry -> !entry.words.isEmpty())
                .sorted(Comparator.comparingInt(
                        entry -> -String.join(" ", entry.words).length()))
                .forEach(entry -> byStem.computeIfAbsent(stem(entry.words.get(0)), stem -> new ArrayList<>())
                        .add(entry));
    }

    List<Term> terms() {
        return terms;
    }

    /** The terms that a text has, in any case and with short endings. A longer term hides those within it. */
    List<Term> in(String text) {
        List<String> words = terms.isEmpty() ? List.of() : Words.of(text);
        Set<Term> found = new LinkedHashSet<>();
        int at = 0;
        while (at < words.size()) {
            List<String> rest = words.subList(at, words.size());
            Optional<Entry> longest = byStem.getOrDefault(stem(rest.get(0)), List.of()).stream()
                    .filter(entry -> opens(entry.words, rest))
                    .findFirst();
            longest.ifPresent(entry -> found.add(entry.term));
            at += longest.map(entry -> entry.words.size()).orElse(1);
        }
        return List.copyOf(found);
    }

    private static boolean opens(List<String> term, List<String> words) {
        return term.size() <= words.size()
                && IntStream.range(0, term.size()).allMatch(i -> isFormOf(term.get(i), words.get(i)));
    }

    private static boolean isFormOf(String term, String word) {
        return word.startsWith(term)
                && word.length() - term.length() <= (term.length() < SHORTEST_STEM ? 0 : LONGEST_ENDING);
    }

    private static String stem(String word) {
        return word.substring(0, Math.min(SHORTEST_STEM, word.length()));
    }
}
