package org.deckle.writer.move;

import com.sun.star.container.XNamed;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Footprint;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.Portion;
import org.deckle.writer.journal.CommentMoved;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.places.KnownComment;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** Looks after the comments on words in paragraphs that are about to be deleted. */
public final class CommentedWords {
    private CommentedWords() {}

    /** Comes before the edits. */
    public static void protect(EditContext editing, List<Edit> edits) {
        OffsetService offsets = editing.offsets();
        Snapshot snapshot = offsets.snapshot();
        List<Paragraph> deleted = edits.stream()
                .map(edit -> Footprint.of(snapshot, edit))
                .filter(it -> it.reach() == Footprint.Reach.DELETED_BLOCKS)
                .flatMap(it -> snapshot.paragraphsIn(it.range()).stream())
                .toList();
        Set<String> names = deleted.stream()
                .filter(it -> it.content().placement().conceals())
                .flatMap(it -> offsets.locate(it.index()).portions().stream())
                .flatMap(CommentedWords::commentName)
                .collect(Collectors.toSet());
        if (names.isEmpty()) {
            return;
        }
        Set<String> going = deleted.stream()
                .flatMap(it -> offsets.node(it.index()).paragraphs().stream())
                .map(it -> Uno.identity(it.paragraph()))
                .collect(Collectors.toSet());
        Comments.all(editing.document()).stream()
                .filter(comment -> names.contains(Comments.name(comment)))
                .forEach(comment -> protect(editing, comment, it -> going.contains(Uno.identity(it))));
    }

    private static Stream<String> commentName(Portion piece) {
        return piece.type() == Portion.Type.COMMENT_START
                ? Stream.ofNullable(piece.subject()).map(Comments::name)
                : piece.commentMark().map(XNamed::getName).stream();
    }

    private static void protect(EditContext editing, Object comment, Predicate<Object> goes) {
        XTextRange anchor = Uno.anchor(comment);
        XTextRange start = anchor.getStart();
        XTextRange end = anchor.getEnd();
        // One that reaches into a table cannot be made again.
        if (!Cursors.inOneText(start, end)) {
            return;
        }
        Place was = Place.of(anchor);
        String name = Comments.name(comment);
        boolean losesEnd = goes.test(Cursors.paragraph(end));
        List<XTextRange> staying = Paragraphs.between(start, end).stream()
                .filter(goes.negate())
                .map(it -> Uno.as(XTextRange.class, it))
                .toList();
        if (!staying.isEmpty()) {
            XTextCursor rest = Cursors.between(
                    goes.test(Cursors.paragraph(start)) ? staying.get(0).getStart() : start,
                    losesEnd ? staying.get(staying.size() - 1).getEnd() : end);
            XTextContent moved = Comments.move(editing.document(), Uno.as(XTextContent.class, comment), rest);
            editing.journalQuietly(
                    Entry.Kind.REPAIR, was, new CommentMoved(KnownComment.of(moved, Cursors.endOf(rest)), was, name));
        } else if (losesEnd) {
            // Writer takes a comment off its words as soon as their end is tracked as deleted, and Reject leaves it so.
            editing.journalQuietly(Entry.Kind.REPAIR, was, new CommentMoved(KnownComment.of(comment, end), was, name));
        }
    }
}
