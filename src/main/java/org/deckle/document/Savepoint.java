package org.deckle.document;

import java.util.function.Predicate;
import org.deckle.document.snapshot.Snapshot;

/** A moment in a document's life, from which one conversation's writes can be taken back without anyone else's. */
public interface Savepoint {
    enum Outcome {
        /** The conversation has written nothing since, or the user has taken it back already. */
        NOTHING_TO_DO,
        RESTORED,
        /** Later edits are in the way, and nothing was changed. */
        BLOCKED
    }

    /** Whether a write since then is still among the steps that Undo would take back. */
    boolean isWrittenSince();

    /** Sets the writes since then apart from all later ones. What follows is about those writes alone. */
    void seal();

    /** Whether Undo has taken them back. */
    boolean isUndone();

    boolean isPending();

    /** Undoes them if nothing has been done since, and returns whether it could. */
    boolean undo();

    /** Accepts or rejects what is pending of them. */
    void decide(boolean accept);

    /** Where the writes cannot simply be undone, the test judges what rejecting them leaves. */
    Outcome restore(Predicate<Snapshot> isRestored);
}
