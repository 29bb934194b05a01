package org.deckle.testing.memory;

import java.util.Optional;
import org.deckle.document.snapshot.Redline;

/** An item, and the tracked change that it is under, if any. */
record Entry(Item item, Optional<Pending> pending) {
    /**
     * A tracked change.
     *
     * @param step the number of the undo step that made it
     * @param before what rejecting it leaves, which for an insertion is nothing
     */
    record Pending(Redline.Type type, String author, int step, Optional<Entry> before) {}

    static Entry of(Item item) {
        return new Entry(item, Optional.empty());
    }

    boolean isVisible() {
        return pending.filter(it -> it.type() == Redline.Type.DELETION).isEmpty();
    }

    boolean isBy(String author) {
        return pending.filter(it -> it.author().equals(author)).isPresent();
    }

    Optional<Entry> accepted(String author) {
        return isBy(author) ? Optional.of(of(item)).filter(unused -> isVisible()) : Optional.of(this);
    }

    /** As it is once the author's changes after a step are rejected. */
    Optional<Entry> rejected(String author, int after) {
        return isBy(author) && pending.orElseThrow().step() > after
                ? pending.orElseThrow().before().flatMap(it -> it.rejected(author, after))
                : Optional.of(this);
    }
}
