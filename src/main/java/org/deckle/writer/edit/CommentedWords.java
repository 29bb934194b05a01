package org.deckle.writer.edit;

import com.sun.star.text.XTextRange;
import java.util.List;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.writer.journal.CommentMoved;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.KnownComment;
import org.deckle.writer.journal.Place;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** Writer takes a comment off its words as soon as their end is tracked as deleted, and Reject leaves it at a point. */
final class CommentedWords {
    private CommentedWords() {}

    /** Comes before the edits. */
    static void keepForReject(EditContext editing, List<Edit> edits) {
        Snapshot snapshot = editing.offsets().snapshot();
        edits.stream()
                .map(edit -> Footprint.of(snapshot, edit))
                .filter(it -> it.reach() == Footprint.Reach.DELETED_BLOCKS)
                .flatMap(it -> snapshot.paragraphsIn(it.range()).stream())
                .filter(it -> it.content().placement().conceals())
                .flatMap(it -> editing.offsets().locate(it.index()).portions().stream())
                .flatMap(piece -> piece.commentMark().stream())
                .forEach(mark -> keep(editing, Uno.name(mark), Uno.anchor(mark)));
    }

    private static void keep(EditContext editing, String name, XTextRange anchor) {
        // One that reaches into a table cannot be made again.
        if (!Cursors.inOneText(anchor.getStart(), anchor.getEnd())) {
            return;
        }
        Place words = Place.of(anchor);
        Comments.find(editing.document(), it -> Comments.name(it).equals(name))
                .ifPresent(comment -> editing.journalQuietly(
                        Entry.Kind.REPAIR, words, new CommentMoved(KnownComment.of(comment, anchor.getEnd()), words)));
    }
}
