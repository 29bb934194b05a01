package org.deckle.writer.history;

import com.sun.star.document.UndoManagerEvent;
import com.sun.star.document.XUndoManager;
import org.deckle.writer.uno.Uno;

/** Learns whether an undo context has become a step, since Writer drops an empty one in silence. */
final class ContextOutcome extends UndoListener {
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
}
