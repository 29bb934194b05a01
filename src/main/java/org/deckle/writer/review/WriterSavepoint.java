package org.deckle.writer.review;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.deckle.document.Savepoint;
import org.deckle.writer.history.StepStack;
import org.deckle.writer.history.UndoSteps;

/** Takes a conversation's writes back by Undo while they are the latest steps, and else by rejecting them. */
public final class WriterSavepoint {
    private static final class NotRestored extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final StepStack stack;
    private final UndoSteps undo;
    private final ReviewNavigator reviewer;
    private final long mark;
    private final ReviewNavigator.Backlog backlog;
    private long lastStep = Long.MAX_VALUE;
    private ReviewNavigator.Batch batch = ReviewNavigator.Batch.NONE;

    public WriterSavepoint(StepStack stack, UndoSteps undo, ReviewNavigator reviewer) {
        this.stack = stack;
        this.undo = undo;
        this.reviewer = reviewer;
        this.mark = stack.latestNumber();
        this.backlog = reviewer.backlog();
    }

    public boolean isWrittenSince() {
        return stack.since(mark).stream().anyMatch(this::isOwnWrite);
    }

    /** Returns whether there were any writes. */
    public boolean seal() {
        lastStep = stack.latestNumber();
        batch = isWrittenSince() ? reviewer.batchSince(backlog) : batch;
        return isWrittenSince();
    }

    public boolean isUndone() {
        return stack.since(mark).stream().noneMatch(step -> isOwnWrite(step) && step.number() <= lastStep);
    }

    public boolean isPending() {
        return reviewer.isPending(batch);
    }

    public boolean undo() {
        List<StepStack.Step> steps = stack.since(mark);
        return !steps.isEmpty()
                && steps.stream().allMatch(step -> isOwnWrite(step) && step.number() <= lastStep)
                && undo.undo(steps.size());
    }

    public int decide(boolean accept) {
        return reviewer.decide(batch, accept);
    }

    public Savepoint.Outcome restore(BooleanSupplier isRestored) {
        List<StepStack.Step> steps = stack.since(mark);
        if (!isWrittenSince()) {
            return Savepoint.Outcome.NOTHING_TO_DO;
        }
        // With no backlog, a decision can only have been about these writes.
        if (steps.stream().allMatch(step -> isOwnWrite(step) || (step.review() && backlog.isEmpty()))
                && undo.undo(steps.size())) {
            return Savepoint.Outcome.RESTORED;
        }
        try {
            if (reviewer.rejectSince(backlog, () -> require(isRestored))) {
                return Savepoint.Outcome.RESTORED;
            }
            require(isRestored);
            return Savepoint.Outcome.NOTHING_TO_DO;
        } catch (NotRestored inTheWay) {
            return Savepoint.Outcome.BLOCKED;
        }
    }

    private boolean isOwnWrite(StepStack.Step step) {
        return step.owner() == undo && !step.review();
    }

    private static void require(BooleanSupplier isRestored) {
        if (!isRestored.getAsBoolean()) {
            throw new NotRestored();
        }
    }
}
