package org.deckle.tools.session;

import java.util.function.Function;
import java.util.function.Supplier;
import org.deckle.document.Document;
import org.deckle.document.Refusal;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;

/** Runs work on a conversation's session, and does it again if the user gets in between. */
public final class SessionRunner {
    public static final String ASKING = "The user has chosen Ask mode, so the document cannot be changed. Answer in "
            + "words. For an edit, the user can switch to Suggest or Edit.";

    private static final int MOST_TRIES = 4;

    private final Document document;
    private final DocumentThread thread;
    private final Supplier<ToolSettings> settings;
    private final SessionSlot session;

    public SessionRunner(
            Document document, DocumentThread thread, Supplier<ToolSettings> settings, SessionSlot session) {
        this.document = document;
        this.thread = thread;
        this.settings = settings;
        this.session = session;
    }

    /** How to write now. Call it on the document's thread; it refuses if nothing may be written. */
    public Document.Tracking tracking() {
        ToolSettings now = settings.get();
        if (now.mode() == Mode.ASK) {
            throw new Refusal(Refusal.Code.READ_ONLY, ASKING);
        }
        document.requireWritable();
        return now.tracking();
    }

    public <T> T inSession(Function<Session, T> work) {
        return onDocument(() -> work.apply(session.refreshed()));
    }

    /**
     * The work runs on this thread, and only its dealings with the document on the document's. So the user can get in
     * between, and it is then done again: the last time in one piece.
     */
    public <T> T onDocument(Supplier<T> work) {
        session.enter();
        try {
            for (int tries = 1; ; tries++) {
                try {
                    return tries < MOST_TRIES ? work.get() : thread.call(work);
                } catch (Refusal refusal) {
                    if (!refusal.isOvertaken() || tries == MOST_TRIES) {
                        throw refusal;
                    }
                } finally {
                    session.held().ifPresent(Session::endCall);
                }
            }
        } finally {
            session.leave();
            document.release();
        }
    }
}
