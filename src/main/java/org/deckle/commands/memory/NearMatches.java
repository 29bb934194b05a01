package org.deckle.commands.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.text.Likeness;
import org.deckle.text.Words;

/** Finds the unit whose source is most like a text. */
final class NearMatches {
    private static final double LEAST_LIKENESS = 0.6;

    /** A near match shares most words, and so one of the rarest few. */
    private static final int RAREST_WORDS = 4;

    private static final int MOST_FOR_A_WORD = 100;

    private final Map<String, List<Unit>> byWord = new HashMap<>();

    /** Earliest first. */
    NearMatches(List<Unit> units) {
        for (int i = units.size() - 1; i >= 0; i--) {
            Unit unit = units.get(i);
            Set.copyOf(Words.of(unit.source().text()))
                    .forEach(word -> byWord.computeIfAbsent(word, unused -> new ArrayList<>())
                            .add(unit));
        }
    }

    /** A person's wins a tie, and then the later. */
    Optional<Unit> of(String text) {
        Likeness words = Likeness.of(text);
        return words.counts().keySet().stream()
                .sorted()
                .flatMap(word -> Stream.ofNullable(byWord.get(word)))
                .sorted(Comparator.comparingInt(List::size))
                .limit(RAREST_WORDS)
                .flatMap(units -> units.stream().limit(MOST_FOR_A_WORD))
                .distinct()
                .map(unit -> Map.entry(unit, words.to(Likeness.of(unit.source().text()))))
                .filter(scored -> scored.getValue() >= LEAST_LIKENESS)
                .max(Map.Entry.<Unit, Double>comparingByValue()
                        .thenComparing(scored -> scored.getKey().byPerson()))
                .map(Map.Entry::getKey);
    }
}
