package org.deckle.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words of a text, counted, for judging how much of it another text shares. */
public record Likeness(Map<String, Integer> counts, int size) {
    public static Likeness of(String text) {
        Map<String, Integer> counts = new HashMap<>();
        List<String> words = Words.of(text);
        words.forEach(word -> counts.merge(word, 1, Integer::sum));
        return new Likeness(counts, words.size());
    }

    public int shared(Likeness other) {
        if (other.counts.size() < counts.size()) {
            return other.shared(this);
        }
        int shared = 0;
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            shared += Math.min(entry.getValue(), other.counts.getOrDefault(entry.getKey(), 0));
        }
        return shared;
    }

    /** Dice's coefficient: 0 for no word in common, 1 for the same words. */
    public double to(Likeness other) {
        return size + other.size == 0 ? 0 : 2.0 * shared(other) / (size + other.size);
    }

    public Likeness plus(Likeness other) {
        Map<String, Integer> sum = new HashMap<>(counts);
        other.counts.forEach((word, count) -> sum.merge(word, count, Integer::sum));
        return new Likeness(sum, size + other.size);
    }
}
