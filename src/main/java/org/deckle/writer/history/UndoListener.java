package org.deckle.writer.history;

import com.sun.star.document.UndoManagerEvent;
import com.sun.star.document.XUndoManagerListener;
import com.sun.star.lang.EventObject;

/** Ignores each event that is not overridden. */
public abstract class UndoListener implements XUndoManagerListener {
    @Override
    public void leftContext(UndoManagerEvent event) {}

    @Override
    public void undoActionAdded(UndoManagerEvent event) {}

    @Override
    public void actionUndone(UndoManagerEvent event) {}

    @Override
    public void actionRedone(UndoManagerEvent event) {}

    @Override
    public void enteredContext(UndoManagerEvent event) {}

    @Override
    public void enteredHiddenContext(UndoManagerEvent event) {}

    @Override
    public void leftHiddenContext(UndoManagerEvent event) {}

    @Override
    public void cancelledContext(UndoManagerEvent event) {}

    @Override
    public void allActionsCleared(EventObject event) {}

    @Override
    public void redoActionsCleared(EventObject event) {}

    @Override
    public void resetAll(EventObject event) {}

    @Override
    public void disposing(EventObject event) {}
}
