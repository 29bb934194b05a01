package org.deckle.writer.history;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;

/** Deckle's own steps on Writer's undo stack. Writer gives only their titles, which need not differ. */
public final class StepStack {
    /**
     * One step.
     *
     * @param number rises with each new one
     * @param review whether it accepts or rejects changes
     */
    public record Step(long number, Object owner, boolean review) {}

    private final Deque<Step> done = new ConcurrentLinkedDeque<>();
    private final AtomicLong numbers = new AtomicLong();
    private final AtomicLong moves = new AtomicLong();

    Step next(Object owner, boolean review) {
        return new Step(numbers.incrementAndGet(), owner, review);
    }

    public long latestNumber() {
        return numbers.get();
    }

    /** How often a step has been made, undone or redone. */
    long moves() {
        return moves.get();
    }

    void push(Step step) {
        moves.incrementAndGet();
        done.push(step);
    }

    void remove(Step step) {
        moves.incrementAndGet();
        done.remove(step);
    }

    /** The later steps that have not been undone, latest first. */
    public List<Step> since(long number) {
        return done.stream().takeWhile(step -> step.number > number).toList();
    }
}
