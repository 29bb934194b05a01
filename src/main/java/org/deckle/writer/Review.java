package org.deckle.writer;

import com.sun.star.beans.PropertyValue;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Accepts or rejects the tracked changes of one author, and leaves everyone else's as they are. */
final class Review {
    private record Tracked(String type, XTextCursor start, XTextCursor end) {}

    /** Paragraphs that go altogether, and the part of a change that covers them. */
    private record Whole(List<Object> paragraphs, XTextCursor extent) {}

    private final XTextDocument document;
    private final Window window;
    private final String author;

    Review(XTextDocument document, Window window, String author) {
        this.document = document;
        this.window = window;
        this.author = author;
    }

    int count() {
        return (int) all().stream().filter(this::isOwn).count();
    }

    void resolve(boolean accept, UndoSteps undo) {
        Bookmarks bookmarks = new Bookmarks(document);
        List<Tracked> going = own().stream()
                .filter(change -> change.type.equals(accept ? "Delete" : "Insert"))
                .toList();
        if (going.stream().anyMatch(Review::mayHoldWordField)) {
            FieldCommands.keepThroughUndo(document, StoryReader.read(document, new Identities()), undo);
        }
        TableNames.keepThroughUndo(
                document,
                going.stream()
                        .flatMap(change -> Uno.maybe(XTextTable.class, Uno.get(change.start, "TextTable")).stream())
                        .toList(),
                undo);
        List<Whole> whole = going.stream()
                .flatMap(change -> wholeParagraphs(change, accept).stream())
                .toList();
        for (Whole run : whole) {
            // The change is lifted from them first, or it would spread to the paragraph end beside them.
            window.dispatch(run.extent, accept ? ".uno:RejectTrackedChange" : ".uno:AcceptTrackedChange");
            run.paragraphs.forEach(paragraph -> Paragraphs.remove(paragraph, bookmarks, window));
        }

        List<Bookmarks.Held> held = bookmarks.holdAll();
        for (Tracked change : atCommentStarts(own(), accept)) {
            XTextCursor text = Cursors.between(change.start, change.end);
            window.dispatch(text, accept ? ".uno:RejectTrackedChange" : ".uno:AcceptTrackedChange");
            Comments.deleteFromStart(text);
        }
        List<Object> all = all();
        String verb = accept ? ".uno:Accept" : ".uno:Reject";
        if (!all.isEmpty() && all.stream().allMatch(change -> isOwn(change) && !isStacked(change))) {
            window.dispatch(verb + "AllTrackedChanges");
        } else {
            List<Tracked> own = own();
            for (int i = own.size() - 1; i >= 0; i--) {
                Tracked change = own.get(i);
                window.dispatch(
                        Cursors.inOneText(change.start, change.end)
                                ? Cursors.between(change.start, change.end)
                                : change.start,
                        verb + "TrackedChange");
            }
        }
        // Writer deletes a bookmark that stands at the start of the text that goes.
        bookmarks.restore(held);
        if (count() > 0) {
            throw new Uno.Failure("Writer left some of the changes");
        }
    }

    /** The changes within one paragraph whose text goes, and starts where a comment does. */
    private List<Tracked> atCommentStarts(List<Tracked> changes, boolean accept) {
        Map<Object, List<XTextCursor>> starts =
                Comments.starts(document).stream().collect(Collectors.groupingBy(Cursors::paragraph));
        return starts.isEmpty()
                ? List.of()
                : changes.stream()
                        .filter(change -> change.type.equals(accept ? "Delete" : "Insert"))
                        .filter(change -> starts.getOrDefault(Cursors.paragraph(change.end), List.of()).stream()
                                .anyMatch(start -> Cursors.isSame(start, change.start)))
                        .toList();
    }

    private static boolean mayHoldWordField(Tracked change) {
        return !Cursors.inOneText(change.start, change.end)
                || FieldCommands.mayBeIn(Cursors.between(change.start, change.end));
    }

    /** Writer would join each such paragraph to its neighbour, and spoil that one's page break and formatting. */
    private static Optional<Whole> wholeParagraphs(Tracked change, boolean accept) {
        List<Object> touched =
                Cursors.inOneText(change.start, change.end) ? Paragraphs.between(change.start, change.end) : List.of();
        if (touched.isEmpty()) {
            return Optional.empty();
        }
        XParagraphCursor end = Uno.as(XParagraphCursor.class, change.end);
        boolean fromStart = Uno.as(XParagraphCursor.class, change.start).isStartOfParagraph();
        boolean toEnd = end.isEndOfParagraph() && !(fromStart && end.isStartOfParagraph());
        int last = touched.size() - 1;
        boolean withFirst = fromStart
                && (toEnd ? accept && Paragraphs.isLastOfSeveral(touched.get(0), touched.get(last)) : last > 0);
        int from = withFirst ? 0 : 1;
        int to = toEnd ? last + 1 : last;
        if (from >= to) {
            return Optional.empty();
        }
        XTextRange first = Uno.as(XTextRange.class, touched.get(0));
        return Optional.of(new Whole(
                touched.subList(from, to),
                Cursors.between(
                        withFirst
                                ? change.start
                                : toEnd
                                        ? first.getEnd()
                                        : Uno.as(XTextRange.class, touched.get(1))
                                                .getStart(),
                        toEnd
                                ? change.end
                                : Uno.as(XTextRange.class, touched.get(last)).getStart())));
    }

    private List<Tracked> own() {
        List<Tracked> own = new ArrayList<>();
        for (Object change : all()) {
            if (isOwn(change)) {
                XTextCursor one = place(Uno.get(change, "RedlineStart"));
                XTextCursor other = place(Uno.get(change, "RedlineEnd"));
                // The two ends come in the order in which the text was selected.
                boolean reversed = Cursors.inOneText(one, other) && Cursors.isBefore(other, one);
                own.add(new Tracked(Uno.string(change, "RedlineType"), reversed ? other : one, reversed ? one : other));
            }
        }
        return own;
    }

    /** A change that starts with a table gives the table as its start. */
    private static XTextCursor place(Object end) {
        return Uno.maybe(XTextTable.class, end)
                .map(table -> Uno.as(XText.class, table.getCellByName(table.getCellNames()[0]))
                        .createTextCursor())
                .orElseGet(() -> Cursors.over(Uno.as(XTextRange.class, end)));
    }

    private boolean isOwn(Object change) {
        return Uno.string(change, "RedlineAuthor").equals(author) && Authorship.isDeckles(change);
    }

    /** Rejecting all would also reject the insertion beneath a deletion. */
    private static boolean isStacked(Object change) {
        return Uno.get(change, "RedlineSuccessorData") instanceof PropertyValue[];
    }

    private List<Object> all() {
        return Redlines.of(document);
    }
}
