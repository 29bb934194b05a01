package org.deckle.writer.history;

import com.sun.star.document.UndoManagerEvent;
import com.sun.star.document.XUndoManager;
import com.sun.star.document.XUndoManagerListener;
import com.sun.star.lang.EventObject;
import org.deckle.writer.uno.Uno;

/** Learns whether an undo context has become a step, since Writer drops an empty one in silence. */
final class ContextOutcome implements XUndoManagerListener {
    private volatile boolean kept;

    private ContextOutcome() {}

    /** Leaves the open context, and returns whether it made a new step. */
    static boolean leave(XUndoManager undo) {
        var outcome = new ContextOutcome();
        undo.addUndoManagerListener(outcome);
        try {
            Uno.run(undo::leaveUndoContext);
        } finally {
            undo.removeUndoManagerListener(outcome);
        }
        return outcome.kept;
    }

    @Override
    public void leftContext(UndoManagerEvent event) {
        kept = true;
    }

    @Override
    public void undoActionAdded(UndoManagerEvent event) {}

    @Override
    public void actionUndone(UndoManagerEvent event) {}

    @Override
    public void actionRedone(UndoManagerEvent event) {}

    @Override
    public void allActionsCleared(EventObject event) {}

    @Override
    public void redoActionsCleared(EventObject event) {}

    @Override
    public void resetAll(EventObject event) {}

    @Override
    public void enteredContext(UndoManagerEvent event) {}

    @Override
    public void enteredHiddenContext(UndoManagerEvent event) {}

    @Override
    public void leftHiddenContext(UndoManagerEvent event) {}

    @Override
    public void cancelledContext(UndoManagerEvent event) {}

    @Override
    public void disposing(EventObject event) {}
}
