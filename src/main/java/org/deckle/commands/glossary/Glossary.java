package org.deckle.commands.glossary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.text.Words;

/** The terms that a translation must use. */
public final class Glossary {
    public static final Glossary NONE = new Glossary(List.of());

    /** A term, with each translation that is allowed. */
    public record Term(String source, List<String> targets) {
        /** Endings differ, so all but the last letters of each longer word will do. */
        public boolean isFollowedIn(String translation) {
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

    /** The same file read from its other languages, one of which may be the text's. */
    private final List<Glossary> alternatives;

    public Glossary(List<Term> terms) {
        this(terms, List.of());
    }

    Glossary(List<Term> terms, List<Glossary> alternatives) {
        this.alternatives = alternatives;
        this.terms = List.copyOf(terms);
        terms.stream()
                .map(term -> new Entry(Words.of(term.source), term))
                .filter(entry -> !entry.words.isEmpty())
                .sorted(Comparator.comparingInt(
                        entry -> -String.join(" ", entry.words).length()))
                .forEach(entry -> byStem.computeIfAbsent(stem(entry.words.get(0)), stem -> new ArrayList<>())
                        .add(entry));
    }

    /** Of the ways to read its file, that with the most terms in a text. The first wins a tie. */
    public Glossary forText(Supplier<String> text) {
        if (alternatives.isEmpty()) {
            return this;
        }
        String words = text.get();
        return Stream.concat(Stream.of(new Glossary(terms)), alternatives.stream())
                .map(reading -> Map.entry(reading, reading.in(words).size()))
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .orElseThrow()
                .getKey();
    }

    /** With further terms, which give way to its own. */
    public Glossary with(List<Term> further) {
        return new Glossary(Stream.concat(terms.stream(), further.stream()).toList());
    }

    public List<Term> terms() {
        return terms;
    }

    /** The terms that a text has, in any case and with short endings. A longer term hides those within it. */
    public List<Term> in(String text) {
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
