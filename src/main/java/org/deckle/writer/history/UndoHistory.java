package org.deckle.writer.history;

import com.sun.star.document.XUndoManager;
import com.sun.star.document.XUndoManagerSupplier;
import com.sun.star.text.XTextDocument;
import java.util.List;
import org.deckle.writer.uno.Uno;

/**
 * A document's undo steps at one moment, newest first. Two of these tell whether anyone has edited in between. Writer's
 * own titles are in the language of its interface, so they are only ever compared with each other.
 *
 * @param undone the steps that can be redone
 * @param writes rises whenever Deckle writes, or one of its steps is undone or redone
 */
public record UndoHistory(List<String> titles, List<String> undone, long writes) {
    public static UndoHistory of(XTextDocument document, DocumentState state) {
        XUndoManager undo = Uno.as(XUndoManagerSupplier.class, document).getUndoManager();
        // With Undo switched off, no two histories may be equal.
        return new UndoHistory(
                List.of(undo.getAllUndoActionTitles()),
                List.of(undo.getAllRedoActionTitles()),
                undo.isLocked()
                        ? -state.modifications()
                        : state.writes() + state.steps().moves());
    }

    /** The user's last step can grow while its title stays the same. Deckle's cannot, unless Deckle writes. */
    public boolean provesNoEditSince(UndoHistory earlier) {
        return equals(earlier) && undone.isEmpty() && !titles.isEmpty() && UndoSteps.isDeckles(titles.get(0));
    }
}
