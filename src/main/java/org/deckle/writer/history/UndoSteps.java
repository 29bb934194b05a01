package org.deckle.writer.history;

import com.sun.star.document.XUndoAction;
import com.sun.star.document.XUndoManager;
import com.sun.star.document.XUndoManagerSupplier;
import com.sun.star.text.XTextDocument;
import com.sun.star.util.XModifiable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.deckle.document.Refusal;
import org.deckle.text.Excerpt;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/** Makes each piece of work one undo step, or part of the last one, and takes it back if it fails. */
public final class UndoSteps {
    private static final String TITLE = "Deckle";
    private static final int LONGEST_NAME = 40;

    private final XTextDocument document;
    private final DocumentState state;

    /** The work in the open step, to be done again if a later failure takes the whole step back. */
    private List<Runnable> step = new ArrayList<>();

    private String title = TITLE;

    public UndoSteps(XTextDocument document, DocumentState state) {
        this.document = document;
        this.state = state;
    }

    /** The name, which may be empty, goes into the title of the step. */
    public void startNew(String name) {
        step = new ArrayList<>();
        title = name.isBlank() ? TITLE : TITLE + ": " + Excerpt.opening(name, LONGEST_NAME);
    }

    static boolean isDeckles(String title) {
        return title.equals(TITLE) || title.startsWith(TITLE + ": ");
    }

    /**
     * Does some work, and takes it back if it fails.
     *
     * @param work must read what it needs from the document each time that it runs
     * @param isAsBefore looks at the document after the work has been taken back
     */
    public void run(Runnable work, BooleanSupplier isAsBefore) {
        run(work, isAsBefore, false);
    }

    /** Accepts or rejects changes, in a step by itself. */
    public void review(Runnable work) {
        startNew("");
        run(work, () -> true, true);
        startNew("");
    }

    /** Undoes so many steps if they are all Deckle's, and returns whether they were. */
    public boolean undo(int steps) {
        XUndoManager undo = manager(document);
        List<String> titles = List.of(undo.getAllUndoActionTitles());
        if (titles.size() < steps || !titles.subList(0, steps).stream().allMatch(UndoSteps::isDeckles)) {
            return false;
        }
        Runnable reselect = SelectionScope.noted(document);
        for (int i = 0; i < steps; i++) {
            Uno.run(undo::undo);
        }
        reselect.run();

        return true;
    }

    private void run(Runnable work, BooleanSupplier isAsBefore, boolean review) {
        XUndoManager undo = manager(document);
        if (undo.isLocked()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "Undo is switched off for this document, so an edit could not be taken back. Set UndoSteps above 0 "
                            + "under Tools > Options > Advanced > Open Expert Configuration.");
        }
        boolean joins = state.claimUndoStep(step) && !step.isEmpty() && isOnTop(undo);
        if (!joins) {
            step.clear();
        }
        XModifiable modifiable = Uno.as(XModifiable.class, document);
        boolean wasModified = modifiable.isModified();
        Runnable reselect = SelectionScope.noted(document);
        try {
            if (within(undo, joins, work)) {
                noteNewStep(undo, review);
            }
            step.add(work);
        } catch (RuntimeException failure) {
            boolean isRestored = rollBack(undo, joins, isAsBefore, failure);
            reselect.run();
            if (!isRestored) {
                step.clear();
                var damage = new Refusal(
                        Refusal.Code.NOT_RESTORED,
                        "The edit failed, and Writer could not take all of it back, so the document may have changed there. "
                                + "Do not edit further. The user should look at that place, and use Undo or reload the saved file.",
                        Map.of("replacements", 1));
                // A refusal quotes the document, and a cause goes to the log.
                damage.initCause(failure instanceof Refusal ? null : failure);
                throw damage;
            }
            Uno.run(() -> modifiable.setModified(wasModified));
            throw failure;
        }
    }

    /** Returns whether the document is as it was. A fault on the way is added to the failure. */
    private boolean rollBack(XUndoManager undo, boolean joined, BooleanSupplier isAsBefore, RuntimeException failure) {
        try {
            // What the work held of a control must go before anything beside it is undone.
            ProxyRelease.releaseAfterCall();
            Uno.run(undo::undo);
            Uno.run(undo::clearRedo);
            // A step cannot be undone in part.
            if (joined && within(undo, false, () -> step.forEach(Runnable::run))) {
                noteNewStep(undo, false);
            }
            return isAsBefore.getAsBoolean();
        } catch (RuntimeException further) {
            failure.addSuppressed(further);
            return false;
        }
    }

    /** Adds something that Writer does not undo by itself to the open step. */
    public void add(Runnable undo, Runnable redo) {
        add(document, undo, redo);
    }

    /** Adds to the last step, if that is still this one's. */
    public void addToLast(Runnable undo, Runnable redo) {
        XUndoManager manager = manager(document);
        if (!step.isEmpty() && isOnTop(manager)) {
            Uno.run(manager::enterHiddenUndoContext);
            try {
                add(undo, redo);
            } finally {
                Uno.run(manager::leaveUndoContext);
            }
        }
    }

    public static void add(XTextDocument document, Runnable undo, Runnable redo) {
        manager(document).addUndoAction(new XUndoAction() {
            @Override
            public String getTitle() {
                return TITLE;
            }

            @Override
            public void undo() {
                undo.run();
            }

            @Override
            public void redo() {
                redo.run();
            }
        });
    }

    /** Does some work of which Writer keeps no step. */
    public static void without(XTextDocument document, Runnable work) {
        XUndoManager undo = manager(document);
        // Unlocking in the middle of an Undo would have the rest of it recorded, which crashes the office.
        if (undo.isLocked()) {
            work.run();
            return;
        }
        undo.lock();
        try {
            work.run();
        } finally {
            Uno.run(undo::unlock);
        }
    }

    private void noteNewStep(XUndoManager undo, boolean review) {
        StepStack stack = state.steps();
        StepStack.Step made = stack.next(this, review);
        Uno.run(undo::enterHiddenUndoContext);
        try {
            add(() -> stack.remove(made), () -> stack.push(made));
        } finally {
            Uno.run(undo::leaveUndoContext);
        }
        stack.push(made);
    }

    /** Returns whether the work made a new step. */
    private boolean within(XUndoManager undo, boolean joins, Runnable work) {
        boolean made;
        if (joins) {
            Uno.run(undo::enterHiddenUndoContext);
        } else {
            undo.enterUndoContext(title);
        }
        document.lockControllers();
        try {
            work.run();
        } catch (RuntimeException failure) {
            // An empty step would be dropped, and the rollback would then undo the user's last one.
            add(() -> {}, () -> {});
            throw failure;
        } finally {
            document.unlockControllers();
            made = ContextOutcome.leave(undo);
        }
        return made;
    }

    /** The user's own edit would be on top instead, and the user's Undo would leave something to redo. */
    private static boolean isOnTop(XUndoManager undo) {
        return undo.isUndoPossible() && !undo.isRedoPossible() && isDeckles(Uno.call(undo::getCurrentUndoActionTitle));
    }

    private static XUndoManager manager(XTextDocument document) {
        return Uno.as(XUndoManagerSupplier.class, document).getUndoManager();
    }
}
