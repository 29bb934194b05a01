package org.deckle.writer.saved;

import com.sun.star.text.XTextDocument;
import java.util.ArrayList;
import java.util.List;
import org.deckle.writer.history.Neighbour;
import org.deckle.writer.journal.CommentAdded;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** Saving as ODT, 26.8 takes a new comment that ends at a deletion out of its insertion, in the open document too. */
final class TrackedComments {
    private TrackedComments() {}

    static void trackAgain(List<Entry> saved, XTextDocument document) {
        List<Entry> added = saved.stream()
                .filter(it -> it.kind() == Entry.Kind.CARRIED && it.reversals().get(0) instanceof CommentAdded)
                .toList();
        List<Neighbour> changes = added.isEmpty() ? List.of() : Neighbour.all(document);
        List<Runnable> tracking = new ArrayList<>();
        for (Entry entry : added) {
            ((CommentAdded) entry.reversals().get(0))
                    .comment()
                    .find(document)
                    .flatMap(comment -> Cursors.at(Uno.anchor(comment).getEnd(), document))
                    .filter(mark -> Cursors.tryPrevious(mark, true)
                            && Neighbour.covering(mark, changes).isEmpty())
                    .ifPresent(mark -> Neighbour.touching(mark, entry.author(), changes)
                            .ifPresent(like -> tracking.add(() -> like.spreadTo(mark, "Insert"))));
        }
        tracking.forEach(Runnable::run);
    }
}
