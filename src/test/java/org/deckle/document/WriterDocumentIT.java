package org.deckle.document;

import org.deckle.laws.Export;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.WriterDocument;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** The contract, in Writer. */
@ExtendWith(SharedOffice.class)
class WriterDocumentIT extends DocumentContract {
    private Office office;
    private OpenDocument window;

    @BeforeEach
    void start(Office shared) {
        office = shared;
        openLease();
    }

    @Override
    Document open(FlatOdt odt) {
        window = odt.open(office);
        return WriterDocument.of(office.context(), window.model());
    }

    @Override
    void typeOver(String place, String typed) {
        window.find(place).setString(typed);
    }

    @Override
    void undo() {
        Uno.run(() -> window.undoManager().undo());
    }

    @Override
    void close() {
        window.close();
    }

    @Override
    Object state() {
        return Export.of(window) + "\nUndo steps: " + window.undoManager().getAllUndoActionTitles().length;
    }
}
