package org.deckle.writer;

import com.sun.star.beans.PropertyValue;
import com.sun.star.document.XRedlinesSupplier;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.uno.UnoRuntime;
import java.util.ArrayList;
import java.util.List;

/** Accepts or rejects the tracked changes of one author, and leaves everyone else's as they are. */
final class Review {
    private record Tracked(String type, XTextCursor start, XTextCursor end) {}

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

    void resolve(boolean accept) {
        removeWholeParagraphs(accept ? "Delete" : "Insert");
        Bookmarks bookmarks = new Bookmarks(document);
        List<Bookmarks.Held> held = bookmarks.holdAll();
        List<Object> all = all();
        String verb = accept ? ".uno:Accept" : ".uno:Reject";
        if (!all.isEmpty() && all.stream().allMatch(change -> isOwn(change) && !isStacked(change))) {
            window.dispatch(verb + "AllTrackedChanges");
        } else {
            List<Tracked> own = own();
            for (int i = own.size() - 1; i >= 0; i--) {
                window.dispatch(Cursors.between(own.get(i).start, own.get(i).end), verb + "TrackedChange");
            }
        }
        // Writer deletes a bookmark that stands at the start of the text that goes.
        bookmarks.restore(held);
        if (count() > 0) {
            throw new Uno.Failure("Writer left some of the changes");
        }
    }

    /** Writer would join each such paragraph to the next, and spoil that one's page break and formatting. */
    private void removeWholeParagraphs(String type) {
        List<Object> whole = new ArrayList<>();
        for (Tracked change : own()) {
            if (!change.type.equals(type)
                    || !UnoRuntime.areSame(change.start.getText(), change.end.getText())
                    || !Uno.as(XParagraphCursor.class, change.start).isStartOfParagraph()) {
                continue;
            }
            Object last = Cursors.paragraph(change.end);
            Uno.elements(Cursors.between(change.start, change.end)).stream()
                    .takeWhile(element -> Uno.is(element, "com.sun.star.text.Paragraph"))
                    .map(element ->
                            Cursors.paragraph(Uno.as(XTextRange.class, element).getStart()))
                    .filter(paragraph -> !UnoRuntime.areSame(paragraph, last))
                    .forEach(whole::add);
        }
        whole.forEach(Paragraphs::remove);
    }

    private List<Tracked> own() {
        return all().stream()
                .filter(this::isOwn)
                .map(change -> new Tracked(
                        Uno.string(change, "RedlineType"),
                        place(Uno.get(change, "RedlineStart")),
                        place(Uno.get(change, "RedlineEnd"))))
                .toList();
    }

    private static XTextCursor place(Object end) {
        return Cursors.over(Uno.as(XTextRange.class, end));
    }

    private boolean isOwn(Object change) {
        return Uno.string(change, "RedlineAuthor").equals(author);
    }

    /** Rejecting all would also reject the insertion beneath a deletion. */
    private static boolean isStacked(Object change) {
        return Uno.get(change, "RedlineSuccessorData") instanceof PropertyValue[];
    }

    private List<Object> all() {
        return Uno.elements(Uno.as(XRedlinesSupplier.class, document).getRedlines());
    }
}
