package org.deckle.ui;

import java.util.ArrayList;
import java.util.List;

/** What was said in one conversation. Safe on any thread. */
final class Transcript {
    enum Kind {
        REQUEST,
        REPLY,
        /** A tool call, or a remark of Deckle's own. */
        ACTIVITY,
        PROBLEM
    }

    record Entry(Kind kind, String text) {}

    private final List<Entry> entries = new ArrayList<>();

    /** White space that ends the reply so far. It is shown only if more text follows. */
    private String heldBack = "";

    synchronized void add(Kind kind, String text) {
        entries.add(new Entry(kind, text.strip()));
    }

    /** Adds a piece of a streamed reply. */
    synchronized void stream(String piece) {
        String reply = endsInReply() ? entries.remove(entries.size() - 1).text() + heldBack + piece : piece;
        heldBack = reply.substring(reply.stripTrailing().length());
        if (!reply.isBlank()) {
            add(Kind.REPLY, reply);
        }
    }

    /** Takes back the reply that is being streamed. */
    synchronized void withdraw() {
        if (endsInReply()) {
            entries.remove(entries.size() - 1);
        }
    }

    synchronized List<Entry> entries() {
        return List.copyOf(entries);
    }

    private boolean endsInReply() {
        return !entries.isEmpty() && entries.get(entries.size() - 1).kind() == Kind.REPLY;
    }
}
