package org.deckle.tools.session;

import java.util.Optional;
import org.deckle.document.Document;
import org.jspecify.annotations.Nullable;

/**
 * Holds a conversation's session from its first call until its document closes, and from then on only the checkpoint.
 * A macro may keep its conversation long after the document has gone.
 */
public final class SessionSlot {
    private final Document document;
    private Checkpoint checkpoint;
    private @Nullable Session session;
    private int calls;
    private boolean closed;

    public SessionSlot(Document document, Checkpoint earlier) {
        this.document = document;
        this.checkpoint = earlier;
    }

    /** Call it between {@link #enter} and {@link #leave}. It takes no lock while it waits for the document's thread. */
    public Session refreshed() {
        Session current = held().orElseGet(this::open);
        current.refresh();
        return current;
    }

    public synchronized Optional<Session> held() {
        return Optional.ofNullable(session);
    }

    public synchronized Checkpoint checkpoint() {
        return session == null ? checkpoint : session.checkpoint();
    }

    synchronized void enter() {
        calls++;
    }

    synchronized void leave() {
        calls--;
        letGoIfOver();
    }

    private Session open() {
        document.whenClosed(this::close);
        var opened = new Session(document, checkpoint());
        synchronized (this) {
            session = opened;
        }
        return opened;
    }

    private synchronized void close() {
        closed = true;
        letGoIfOver();
    }

    /** A call under way can still use up numbers, which the checkpoint must count. */
    private void letGoIfOver() {
        if (closed && calls == 0) {
            checkpoint = checkpoint();
            session = null;
        }
    }
}
