package org.deckle.testing.memory;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A document's present state, and the undo steps that led to it. */
final class History {
    private record Step(int number, boolean ownWrite, List<Entry> before) {}

    private final Deque<Step> steps = new ArrayDeque<>();
    private Layout now;
    private int count;
    private boolean joinable;

    History(Layout first) {
        now = first;
    }

    Layout now() {
        return now;
    }

    /** No later step has this number or a lower one. */
    int mark() {
        endStep();
        return count;
    }

    int nextNumber() {
        return count + 1;
    }

    void endStep() {
        joinable = false;
    }

    /** The conversation's writes join one step, until that is ended or the user does something. */
    void advance(Layout next, boolean ownWrite) {
        if (next.entries().equals(now.entries())) {
            return;
        }
        count++;
        if (!ownWrite || !joinable) {
            steps.push(new Step(count, ownWrite, now.entries()));
        }
        joinable = ownWrite;
        now = next;
    }

    int size() {
        return steps.size();
    }

    void undo() {
        endStep();
        now = new Layout(steps.pop().before());
    }

    /** For each step since the mark, whether it is a write of the conversation's. */
    List<Boolean> ownSince(int mark) {
        return steps.stream()
                .filter(it -> it.number() > mark)
                .map(Step::ownWrite)
                .toList();
    }
}
