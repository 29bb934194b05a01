package org.deckle.writer.index;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Nested work in small steps, which can be left between any two and taken up again. */
final class WorkQueue {
    private final Deque<Runnable> steps = new ArrayDeque<>();

    /** These come before all that was planned earlier. */
    void next(List<Runnable> first) {
        for (int i = first.size() - 1; i >= 0; i--) {
            steps.push(first.get(i));
        }
    }

    /** What the work plans for one item comes before the next item. */
    <T> void each(Iterator<T> items, Consumer<T> work, Runnable atEnd) {
        steps.push(() -> {
            if (items.hasNext()) {
                T item = items.next();
                each(items, work, atEnd);
                work.accept(item);
            } else {
                atEnd.run();
            }
        });
    }

    /** Does at least one step, and returns whether all are done. */
    boolean workOff(BooleanSupplier hasTime) {
        do {
            Optional.ofNullable(steps.poll()).ifPresent(Runnable::run);
        } while (!steps.isEmpty() && hasTime.getAsBoolean());
        return steps.isEmpty();
    }
}
