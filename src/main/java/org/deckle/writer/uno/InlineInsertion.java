package org.deckle.writer.uno;

import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Inserts notes, fields and comments. When 7.4 and 25.2 undo that, they also delete another of the kind that stands
 * just after it, so a space stands between them for that long.
 */
public final class InlineInsertion {
    private InlineInsertion() {}

    /** A comment goes on the words of the place, if it has any. */
    public static void insert(XTextCursor place, XTextContent object, XTextDocument document) {
        apart(document, place, at -> at.getText().insertTextContent(at, object, !at.isCollapsed()));
    }

    /** Puts a comment that is in the document on other words. */
    public static void attach(XTextContent comment, XTextRange words, XTextDocument document) {
        apart(document, Cursors.over(words), comment::attach);
    }

    private static void apart(XTextDocument document, XTextCursor place, Consumer<XTextCursor> inserting) {
        XTextCursor end = Cursors.endOf(place);
        if (!isBeforeObject(end)) {
            inserting.accept(place);
            return;
        }
        XTextCursor start = place.isCollapsed() ? null : Cursors.startOf(place);
        // Were the space recorded, Undo would leave an empty insertion.
        Recording.without(document, () -> end.getText().insertString(end, " ", false));
        XTextCursor before = Cursors.previous(Cursors.over(end), false);
        inserting.accept(start == null ? before : Cursors.between(start, before));
        Recording.without(document, () -> Cursors.previous(end, true).setString(""));
    }

    private static boolean isBeforeObject(XTextCursor place) {

        boolean found = Stream.of("Footnote", "Endnote", "TextField")
                .anyMatch(kind ->
                        Uno.maybe(XTextContent.class, Uno.get(place, kind)).isPresent());
        if (found) {
            ProxyRelease.noteFragile();
        }
        return found;
    }

    /** Writer tracks a formula or a picture only within tracked text, so it goes between two letters that then go. */
    public static void withinText(XTextCursor place, XTextContent object) {
        place.getText().insertString(place, "xx", false);
        place.getText().insertTextContent(Cursors.previous(Cursors.over(place), false), object, false);
        Cursors.previous(place, true).setString("");
        Cursors.previous(Cursors.previous(Cursors.over(place), false), true).setString("");
    }
}
