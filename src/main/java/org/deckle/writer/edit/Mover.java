package org.deckle.writer.edit;

import com.sun.star.datatransfer.XTransferable;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.deckle.document.edit.NewInline;
import org.deckle.writer.history.UntrackedChanges;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/** Moves objects, comments and whole paragraphs. */
final class Mover {

    /** A bookmark that travels, with its ends as steps of a cursor from the start of what is moved. */
    private record Carried(Bookmarks.Held held, int start, int end) {}

    /** A citation's mark has a name that only one place can have, so its source must really go, tracked or not. */
    private record Load(
            XTransferable copy,
            List<Carried> bookmarks,
            @Nullable XTextCursor citation) {}

    private final EditContext editing;
    private final Identities identities;
    private final Map<NewInline.Moved, Load> loads = new HashMap<>();
    private final Map<NewInline.Moved, XTextCursor> places = new LinkedHashMap<>();
    private final Map<Long, List<XTextCursor>> comments = new LinkedHashMap<>();

    Mover(EditContext editing, Identities identities) {
        this.editing = editing;
        this.identities = identities;
    }

    /** Copies what is to move, before any edit deletes it. */
    void pickUp(NewInline.Moved moved) {
        ParagraphPortions line = editing.offsets().locate(moved.paragraph());
        boolean whole = moved.to() - moved.from() == line.node().content().atomCount();
        List<Portion> pieces = whole ? line.portions() : List.of(line.portionAt(moved.from()));

        XTextCursor range = whole
                ? Cursors.between(line.node().lead().start(), line.node().last().end())
                : editing.offsets().over(line, moved.from(), moved.to());

        List<Carried> carried = new ArrayList<>();
        // A bookmark around a lone field is a cross-reference's target, and belongs with it.
        for (Bookmarks.Held held :
                editing.bookmarks().lift(line, whole ? pieces : line.around(moved.from(), moved.to()))) {
            int start = steps(range, held.start());
            int end = steps(range, held.end());
            if (start >= 0 && end >= 0 && (whole || start < end)) {
                carried.add(new Carried(held, start, end));
            } else {
                carried.add(new Carried(held, -1, -1));
            }
        }
        boolean isCitation = !whole && pieces.get(0).subject() instanceof String;
        loads.put(
                moved,
                new Load(editing.window().copy(range), carried, isCitation && editing.isTracked() ? range : null));
    }

    void bring(NewInline.Moved moved, XTextCursor place) {
        places.put(moved, place);
    }

    void bringComment(long comment, XTextCursor words) {
        comments.computeIfAbsent(comment, key -> new ArrayList<>()).add(words);
    }

    /** Pastes only after the originals are gone, so that the copies can keep their names. */
    void putDown() {
        comments.forEach(this::moveComment);
        places.forEach((moved, place) -> {
            Load load = Objects.requireNonNull(loads.get(moved));
            boolean atStart = Uno.as(XParagraphCursor.class, place).isStartOfParagraph();
            XTextCursor start = OffsetService.move(Cursors.over(place), atStart ? 0 : -1, false);
            if (load.citation == null) {
                editing.window().paste(place, load.copy);
            } else {
                editing.unrecorded(() -> cutAndPaste(load.citation, load.copy, place));
            }
            if (atStart) {
                Uno.as(XParagraphCursor.class, start).gotoStartOfParagraph(false);
            } else {
                Cursors.next(start, false);
            }
            load.bookmarks.forEach(carried -> putBack(carried, start));
            XTextCursor origin = load.citation;
            if (origin != null) {
                XTextCursor now = Cursors.between(start, place);
                String text = now.getString();
                editing.journal(
                        "the move of a citation",
                        UntrackedChanges.Kind.JOINING,
                        () -> way(origin, now),
                        () -> now.getString().equals(text),
                        () -> {
                            try (SelectionScope window = editing.window()) {
                                cutAndPaste(now, window.copy(now), origin);
                            }
                        });
            }
        });
        comments.clear();
        places.clear();
        loads.clear();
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

    private void putBack(Carried carried, XTextCursor origin) {
        Bookmarks bookmarks = editing.bookmarks();
        if (carried.start < 0) {
            bookmarks.restore(List.of(carried.held));
            return;
        }
        XTextCursor range = OffsetService.move(
                OffsetService.move(Cursors.over(origin), carried.start, false), carried.end - carried.start, true);
        bookmarks.add(carried.held, range);
        editing.journal("the move of a bookmark", UntrackedChanges.Kind.CARRIED, () -> range, () -> true, () -> {
            bookmarks.remove(carried.held.name());
            bookmarks.restore(List.of(carried.held));
        });
    }

    private void moveComment(long key, List<XTextCursor> words) {
        XTextDocument document = editing.document();
        XTextContent comment = Comments.find(document, it -> Comments.key(it, identities) == key)
                .orElseThrow(() -> new Uno.Failure("The comment is gone"));
        XTextCursor was = Cursors.over(comment.getAnchor());
        words.sort((a, b) -> Cursors.isBefore(a, b) ? -1 : Cursors.isBefore(b, a) ? 1 : 0);
        XTextCursor now = Cursors.between(Cursors.startOf(words.get(0)), Cursors.endOf(words.get(words.size() - 1)));
        String name = Comments.name(Comments.move(document, comment, now));
        Supplier<Optional<XTextContent>> moved =
                () -> Comments.find(document, it -> Comments.name(it).equals(name));
        editing.journal(
                "the move of a comment",
                UntrackedChanges.Kind.CARRIED,
                () -> now,
                () -> !was.isCollapsed() && moved.get().isPresent(),
                () -> Comments.move(document, moved.get().orElseThrow(), was));
    }

    /** How many steps from the start of a range a place is, or -1 if it is outside. */
    private static int steps(XTextCursor range, XTextCursor place) {
        XTextCursor cursor = Cursors.startOf(range);
        XTextCursor end = Cursors.endOf(range);
        if (!Uno.same(Cursors.paragraph(cursor), Cursors.paragraph(place))
                || Cursors.isBefore(place, cursor)
                || Cursors.isBefore(end, place)) {
            return -1;
        }
        int steps = 0;
        for (; Cursors.isBefore(cursor, place); steps++) {
            Cursors.next(cursor, false);
        }
        return steps;
    }
}
