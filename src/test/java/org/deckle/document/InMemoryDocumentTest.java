package org.deckle.document;

import org.deckle.testing.FlatOdt;
import org.deckle.testing.memory.InMemoryDocument;
import org.junit.jupiter.api.BeforeEach;

/** The contract, on the document that the tools' unit tests use. */
class InMemoryDocumentTest extends DocumentContract {
    private InMemoryDocument memory;

    @BeforeEach
    void start() {
        openLease();
    }

    @Override
    Document open(FlatOdt odt) {
        memory = new InMemoryDocument(odt);
        return memory;
    }

    @Override
    void typeOver(String place, String typed) {
        memory.typeOver(place, typed);
    }

    @Override
    void undo() {
        memory.undo();
    }

    @Override
    void close() {
        memory.close();
    }

    @Override
    Object state() {
        return memory.state();
    }
}
