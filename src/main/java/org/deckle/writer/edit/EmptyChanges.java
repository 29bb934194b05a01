package org.deckle.writer.edit;

import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.index.WriterParagraph;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/**
 * A tracked deletion that ends at the start of a paragraph can leave an empty change there. 7.4 and 25.2 drop it when they
 * next record a change after it, but then overlook the change that follows. A deletion would lie over that one, Reject would
 * take both, and in a table row 25.2 crashes.
 */
final class EmptyChanges {
    private EmptyChanges() {}

    /** Comes before paragraphs are deleted, and drops those that would hide a change in them. */
    static void dropBefore(Stream<WriterParagraph> doomed, EditContext editing) {
        Set<String> changed = doomed.filter(
                        it -> it.isPartlyChanged() || !it.exit().changes().isEmpty())
                .map(it -> Uno.identity(it.paragraph()))
                .collect(Collectors.toSet());
        if (changed.isEmpty()) {
            return;
        }
        List<TrackedChange> all =
                Redlines.of(editing.document()).stream().map(TrackedChange::of).toList();
        IntStream.range(1, all.size())
                .filter(i -> isEmpty(all.get(i - 1))
                        && changed.contains(
                                Uno.identity(Cursors.paragraph(all.get(i).start()))))
                .forEach(i -> drop(all.get(i - 1).start(), editing));
    }

    private static boolean isEmpty(TrackedChange change) {
        return change.goesOn(true)
                && Cursors.isSame(change.start(), change.end())
                && Uno.as(XParagraphCursor.class, change.start()).isStartOfParagraph();
    }

    /** Writer drops it over a new space too, and a space can lie over no other change. */
    private static void drop(XTextCursor place, EditContext editing) {
        List<Bookmarks.Held> lifted = editing.bookmarks().liftFrom(Cursors.paragraph(place));
        place.getText().insertString(place, " ", false);
        Cursors.previous(place, true).setString("");
        editing.bookmarks().restore(lifted);
    }
}
