package org.deckle.laws.sitting;

import com.sun.star.document.XUndoManager;
import java.util.Map;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.writer.uno.Uno;

/** Something that a user does between two edits, and that should leave the document as it was. */
enum Detour {
    NONE,
    DELETE_ALL_AND_UNDO,
    UNDO_AND_REDO,
    REJECT_AND_UNDO,
    ACCEPT_AND_UNDO,
    SAVE_ODT,
    SAVE_DOCX;

    /** A third of the seeds give one. */
    static Detour of(int seed) {
        return seed % 3 == 0 ? values()[1 + seed / 3 % (values().length - 1)] : NONE;
    }

    void take(Office office, OpenDocument document, Assistant assistant) {
        XUndoManager undo = document.undoManager();
        int depth = undo.getAllUndoActionTitles().length;
        switch (this) {
            case NONE -> {}
            case DELETE_ALL_AND_UNDO -> {
                document.dispatch(".uno:SelectAll");
                document.dispatch(".uno:Delete");
            }
            case UNDO_AND_REDO -> {
                if (depth > 0) {
                    Uno.run(undo::undo);
                    Uno.run(undo::redo);
                }
            }
            case REJECT_AND_UNDO -> assistant.call("reject", Map.of());
            case ACCEPT_AND_UNDO -> assistant.call("accept", Map.of());
            case SAVE_ODT -> document.export(office.scratchFile("between.odt"), Ending.ODT.filter);
            case SAVE_DOCX -> document.export(office.scratchFile("between.docx"), Ending.DOCX.filter);
        }
        while (this != SAVE_ODT && this != SAVE_DOCX && undo.getAllUndoActionTitles().length > depth) {
            Uno.run(undo::undo);
        }
    }
}
