package org.deckle.text;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Finds what two lists have in common, in order. */
public final class Matching {
    /** Myers' algorithm takes the square of the number of differences, which past this size is seconds. */
    private static final int LARGEST_EXACT = 2_000;

    /** Positions in the old and the new list that hold equal values. */
    public record Pair(int before, int after) {}

    private record Sublist(int start, int end) {}

    private Matching() {}

    public static <T> List<Pair> of(List<T> before, List<T> after) {
        List<Pair> pairs = new ArrayList<>();
        match(before, after, new Sublist(0, before.size()), new Sublist(0, after.size()), pairs);
        return pairs;
    }

    /** The values that occur once in each list, in the order of the first. */
    public static <T> List<Pair> unique(List<T> before, List<T> after) {
        Map<T, Integer> inBefore = positionsIfUnique(before);
        Map<T, Integer> inAfter = positionsIfUnique(after);
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            int j = inAfter.getOrDefault(before.get(i), -1);
            if (j >= 0 && inBefore.getOrDefault(before.get(i), -1) >= 0) {
                pairs.add(new Pair(i, j));
            }
        }
        return pairs;
    }

    private static <T> void match(List<T> before, List<T> after, Sublist left, Sublist right, List<Pair> pairs) {
        int i = left.start();
        int j = right.start();
        while (i < left.end() && j < right.end() && before.get(i).equals(after.get(j))) {
            pairs.add(new Pair(i++, j++));
        }
        int tail = 0;
        while (i < left.end() - tail
                && j < right.end() - tail
                && before.get(left.end() - tail - 1).equals(after.get(right.end() - tail - 1))) {
            tail++;
        }
        List<T> a = before.subList(i, left.end() - tail);
        List<T> b = after.subList(j, right.end() - tail);
        if (a.size() + b.size() <= LARGEST_EXACT) {
            addExact(a, b, new Pair(i, j), pairs);
        } else {
            Pair next = new Pair(i, j);
            List<Pair> anchors = Chain.heaviest(unique(a, b), Pair::after, pair -> 1);
            for (Pair anchor : anchors) {
                Pair past = new Pair(i + anchor.before + 1, j + anchor.after + 1);
                match(before, after, new Sublist(next.before, past.before), new Sublist(next.after, past.after), pairs);
                next = past;
            }
            if (!anchors.isEmpty()) {
                match(
                        before,
                        after,
                        new Sublist(next.before, i + a.size()),
                        new Sublist(next.after, j + b.size()),
                        pairs);
            }
        }
        for (; tail > 0; tail--) {
            pairs.add(new Pair(left.end() - tail, right.end() - tail));
        }
    }

    private static <T> void addExact(List<T> before, List<T> after, Pair origin, List<Pair> pairs) {
        if (Collections.disjoint(new HashSet<>(before), after)) {
            return;
        }
        for (AbstractDelta<T> delta : DiffUtils.diff(before, after, true).getDeltas()) {
            for (int k = 0;
                    delta.getType() == DeltaType.EQUAL && k < delta.getSource().size();
                    k++) {
                pairs.add(new Pair(
                        origin.before + delta.getSource().getPosition() + k,
                        origin.after + delta.getTarget().getPosition() + k));
            }
        }
    }

    private static <T> Map<T, Integer> positionsIfUnique(List<T> values) {
        Map<T, Integer> positions = new HashMap<>();
        for (int i = 0; i < values.size(); i++) {
            positions.merge(values.get(i), i, (first, second) -> -1);
        }
        return positions;
    }
}
