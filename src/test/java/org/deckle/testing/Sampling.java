package org.deckle.testing;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps the usual run within its time. {@code scripts/test --all} leaves nothing out. */
public final class Sampling {
    private Sampling() {}

    public static <T> Stream<T> every(int step, List<T> cases) {
        return every(step, 0, cases);
    }

    public static <T> Stream<T> every(int step, int first, List<T> cases) {
        return IntStream.range(0, cases.size())
                .filter(i -> i % step == first || Boolean.getBoolean("deckle.all"))
                .mapToObj(cases::get);
    }
}
