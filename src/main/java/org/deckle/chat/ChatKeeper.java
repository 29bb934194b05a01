package org.deckle.chat;

import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.deckle.text.Phrase;

/** Stores what one document's chat holds, as far as the settings and the document allow. Its chat's lock guards it. */
final class ChatKeeper {
    private interface Write {
        void run() throws IOException;
    }

    private final ChatStore store;
    private final BooleanSupplier keepsConversations;
    private final Consumer<Phrase> report;
    private volatile DocumentLocation home;
    private boolean fails;
    private boolean closed;

    ChatKeeper(ChatStore store, DocumentLocation home, BooleanSupplier keepsConversations, Consumer<Phrase> report) {
        this.store = store;
        this.home = home;
        this.keepsConversations = keepsConversations;
        this.report = report;
    }

    ChatStore.Found open() {
        return store.open(home, keepsConversations.getAsBoolean());
    }

    DocumentLocation home() {
        return home;
    }

    void moveTo(DocumentLocation now) {
        home = now;
    }

    void keep(StoredConversation current) {
        if (mayStore()) {
            storing(() -> store.keep(home, current));
        }
    }

    void keepEarlier(List<StoredConversation> earlier) {
        if (mayStore()) {
            storing(() -> store.keep(home, earlier));
        }
    }

    void keepInstructions(String instructions) {
        storing(() -> store.keep(home, instructions));
    }

    /** No conversation is stored after this. */
    void close() {
        closed = true;
    }

    /** For a document with a password, storing deletes what is there. */
    private boolean mayStore() {
        return !closed && (keepsConversations.getAsBoolean() || home.encrypted());
    }

    /** A full disk fails every write, and is reported once. */
    private void storing(Write write) {
        try {
            write.run();
            fails = false;
        } catch (IOException e) {
            if (!fails) {
                report.accept(Phrase.of("problem.not_stored", e.toString()));
            }
            fails = true;
        }
    }
}
