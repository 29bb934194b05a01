package org.deckle.chat.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.deckle.chat.transcript.Entry.Kind;

/** What was said in one conversation. Safe on any thread. */
public final class Transcript {
    private final List<Entry> entries = new ArrayList<>();

    /** White space that ends the reply so far. It is shown only if more text follows. */
    private String heldBack = "";

    public synchronized void add(Entry entry) {
        entries.add(entry);
    }

    public synchronized void addAll(List<Entry> more) {
        entries.addAll(more);
    }

    /** Adds a piece of a streamed reply. */
    public synchronized void stream(String piece) {
        String reply = endsInReply() ? entries.remove(entries.size() - 1).text() + heldBack + piece : piece;
        heldBack = reply.substring(reply.stripTrailing().length());
        if (!reply.isBlank()) {
            add(new Entry(Kind.REPLY, reply.strip()));
        }
    }

    /** Takes back the reply that is being streamed. */
    public synchronized void withdraw() {
        if (endsInReply()) {
            entries.remove(entries.size() - 1);
        }
    }

    public synchronized void replaceAll(UnaryOperator<Entry> change) {
        entries.replaceAll(change);
    }

    public synchronized List<Entry> entries() {
        return List.copyOf(entries);
    }

    public synchronized boolean endsInReply() {
        return !entries.isEmpty() && entries.get(entries.size() - 1).kind() == Kind.REPLY;
    }
}
