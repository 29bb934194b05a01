package org.deckle.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Picks the pairings that can all stand without crossing. */
public final class Chain {
    private Chain() {}

    /**
     * The heaviest subsequence in which the positions never go down.
     *
     * @param candidates in their order on one side
     * @param position a candidate's place on the other side
     */
    public static <T> List<T> heaviest(List<T> candidates, ToIntFunction<T> position, ToIntFunction<T> weight) {
        // Weights rise with the keys, so the best chain that ends by a position is always its floor entry.
        TreeMap<Integer, Link<T>> best = new TreeMap<>();
        for (T candidate : candidates) {
            int at = position.applyAsInt(candidate);
            Map.Entry<Integer, Link<T>> floor = best.floorEntry(at);
            Link<T> previous = floor == null ? null : floor.getValue();
            long total = (previous == null ? 0 : previous.total) + weight.applyAsInt(candidate);
            best.put(at, new Link<>(candidate, total, previous));
            Iterator<Link<T>> later = best.tailMap(at, false).values().iterator();
            while (later.hasNext() && later.next().total <= total) {
                later.remove();
            }
        }
        List<T> chain = new ArrayList<>();
        for (Link<T> link = best.isEmpty() ? null : best.lastEntry().getValue(); link != null; link = link.previous) {
            chain.add(link.value);
        }
        Collections.reverse(chain);
        return chain;
    }

    private record Link<T>(T value, long total, @Nullable Link<T> previous) {}
}
