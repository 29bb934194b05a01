package org.deckle.writer.move;

import com.sun.star.datatransfer.XTransferable;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.deckle.document.edit.EditContent;
import org.deckle.document.edit.NewInline;
import org.deckle.text.Digest;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.journal.BookmarkMoved;
import org.deckle.writer.journal.CitationMoved;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.preserve.ParagraphState;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.preserve.RunFormat;
import org.deckle.writer.read.FormatReader;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;
import org.jspecify.annotations.Nullable;

/** Moves objects, comments and whole paragraphs. */
public final class Mover {

    /** A citation's mark has a name that only one place can have, so its source must really go, tracked or not. */
    private record Load(
            List<XTransferable> copies, @Nullable XTextCursor citation) {}

    private final EditContext editing;
    private final CarriedBookmarks bookmarks;
    private final CarriedComments comments;
    private final Map<NewInline.Moved, Load> loads = new HashMap<>();
    private final Map<NewInline.Moved, XTextCursor> places = new LinkedHashMap<>();

    public Mover(EditContext editing, Identities identities) {
        this.editing = editing;
        this.comments = new CarriedComments(editing, identities);
        this.bookmarks = new CarriedBookmarks(editing.bookmarks());
    }

    /** Copies what is to move, before any edit deletes it. */
    public void pickUp(List<EditContent> contents) {
        contents.stream().flatMap(EditContent::moved).forEach(this::pickUp);
        contents.stream()
                .flatMap(content -> content.inline().stream())
                .flatMap(it -> it instanceof NewInline.Text words ? words.comments().stream() : Stream.empty())
                .distinct()
                .forEach(comments::expect);
    }

    private void pickUp(NewInline.Moved moved) {
        ParagraphPortions line = editing.offsets().locate(moved.paragraph());
        if (moved.isMarksAlone()) {
            bookmarks.liftAll(moved, line, wholeOf(line));
            comments.note(moved, line, wholeOf(line));
            loads.put(moved, new Load(commentsAtAPoint(line), null));
            return;
        }
        boolean whole = moved.to() - moved.from() == line.node().content().atomCount();
        XTextCursor range = whole ? wholeOf(line) : editing.offsets().over(line, moved.from(), moved.to());
        if (whole) {
            bookmarks.liftAll(moved, line, range);
            comments.note(moved, line, range);
        } else {
            bookmarks.liftAround(moved, line, range);
        }
        boolean isCitation = !whole && line.portionAt(moved.from()).subject() instanceof String;
        loads.put(
                moved,
                new Load(
                        whole ? copies(line) : List.of(editing.window().copy(range)),
                        isCitation && editing.isTracked() ? range : null));
        if (whole) {
            takePageBreak(line.node().lead().paragraph());
        }
    }

    /** One of each paragraph that a pending join has put in the line. Copying across deleted ends can crash 7.4. */
    private List<XTransferable> copies(ParagraphPortions line) {
        return line.node().fromLead().stream()
                .filter(it -> it.equals(line.node().lead()) || it.content().atomCount() > 0)
                .map(it -> copy(line, Cursors.between(it.start(), it.end())))
                .toList();
    }

    private XTransferable copy(ParagraphPortions line, XTextCursor range) {
        return editing.isTracked()
                ? CommentAliases.during(
                        editing.document(), line, () -> editing.window().copy(range))
                : editing.window().copy(range);
    }

    private static XTextCursor wholeOf(ParagraphPortions line) {
        return Cursors.between(line.node().lead().start(), line.node().last().end());
    }

    private List<XTransferable> commentsAtAPoint(ParagraphPortions line) {
        return line.portions().stream()
                .filter(piece -> piece.type() == Portion.Type.UNSEEN
                        && !piece.context().isDeleted()
                        && Comments.isComment(piece.subject()))
                .map(piece -> copy(line, Cursors.over(piece.first())))
                .toList();
    }

    public void bring(NewInline.Moved moved, XTextCursor place) {
        places.put(moved, place);
    }

    public void bringComment(long comment, XTextCursor words) {
        comments.bring(comment, words);
    }

    /** Pastes only after the originals are gone, so that the copies can keep their names. */
    public void putDown() {
        places.forEach((moved, place) -> {
            Load load = Objects.requireNonNull(loads.get(moved));
            boolean atStart = Uno.as(XParagraphCursor.class, place).isStartOfParagraph();
            XTextCursor start = OffsetService.move(Cursors.over(place), atStart ? 0 : -1, false);
            Object paragraph = Cursors.paragraph(place);
            ParagraphState prepared = ParagraphState.of(paragraph);
            if (Uno.as(XTextRange.class, paragraph).getString().isEmpty()) {
                editing.unrecorded(() -> dropInheritedFormatting(place, paragraph));
            }
            for (XTransferable copy : load.copies) {
                if (load.citation == null) {
                    editing.window().paste(place, copy);
                } else {
                    editing.unrecorded(() -> cutAndPaste(load.citation, copy, place));
                }
            }
            if (atStart || moved.isMarksAlone()) {
                Uno.as(XParagraphCursor.class, start).gotoStartOfParagraph(false);
            } else {
                Cursors.next(start, false);
            }
            // Pasting brings the style that it had in another text.
            if (!prepared.format().style().equals(Uno.string(Cursors.paragraph(place), "ParaStyleName"))) {
                editing.unrecorded(() -> prepared.format().applyTo(Cursors.paragraph(place), editing.window()));
            }
            ParagraphState arrived = ParagraphState.of(Cursors.paragraph(place));
            editing.journalDisplaced(
                    new ParagraphState(arrived.format(), prepared.pageBreak(), arrived.restart()),
                    Cursors.paragraph(place),
                    Place.of(Cursors.between(start, place)));
            comments.arrive(moved, Cursors.between(start, place));
            bookmarks.arrive(moved, Cursors.between(start, place), this::putBack);
            XTextCursor origin = load.citation;
            if (origin != null) {
                XTextCursor now = Cursors.between(start, place);
                editing.journal(
                        "the move of a citation",
                        Entry.Kind.JOINING,
                        Place.of(way(origin, now)),
                        List.of(new CitationMoved(Place.of(origin), Place.of(now), Digest.of(now.getString()))));
            }
        });
        comments.putDown();
        bookmarks.restoreTheRest();
        places.clear();
        loads.clear();
    }

    /** An empty paragraph keeps the formatting of the words that it was split from, and 7.4 gives it to what is pasted. */
    private static void dropInheritedFormatting(XTextCursor place, Object paragraph) {
        Values own = FormatReader.OF_PARAGRAPH.of(paragraph);
        Values inherited = FormatReader.OF_PARAGRAPH.of(place);
        RunFormat.reset(
                place,
                FormatReader.PROPERTIES.stream()
                        .filter(name -> !Values.same(own.get(name), inherited.get(name)))
                        .toList());
    }

    /** The copy has it. Left on the original, it would pass to the next paragraph when that goes. */
    private void takePageBreak(Object paragraph) {
        if (Paragraphs.Break.of(paragraph).pageStyle().isEmpty() && Paragraphs.hasOwnBreak(paragraph)) {
            ParagraphState was = ParagraphState.of(paragraph);
            editing.unrecorded(() -> Paragraphs.Break.NONE.applyTo(paragraph));
            editing.journalDisplaced(was, paragraph, Place.ofParagraph(paragraph));
        }
    }

    /** From where something was to the far end of where it is, if that is within one paragraph. */
    private static XTextCursor way(XTextCursor origin, XTextCursor now) {
        if (!Uno.same(Cursors.paragraph(origin), Cursors.paragraph(now))) {
            return now;
        }
        XTextCursor start = Cursors.startOf(now);
        return Cursors.between(origin, Cursors.isBefore(origin, start) ? Cursors.endOf(now) : start);
    }

    private void cutAndPaste(XTextCursor source, XTransferable copy, XTextCursor place) {
        source.setString("");
        editing.window().paste(place, copy);
    }

    private void putBack(Bookmarks.Held held, XTextCursor range) {
        editing.bookmarks().add(held, range);
        // Its old place has gone if its paragraph was Deckle's own. Using a cursor from there can crash 7.4.
        if (editing.isTracked() && Cursors.isInDocument(held.start()) && Cursors.isInDocument(held.end())) {
            editing.journal(
                    "the move of a bookmark", Entry.Kind.CARRIED, Place.of(range), List.of(BookmarkMoved.from(held)));
        }
    }
}
