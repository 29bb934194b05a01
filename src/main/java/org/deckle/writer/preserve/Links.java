package org.deckle.writer.preserve;

import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/**
 * When a deletion takes a whole link and ends where that does, 7.4 and 25.2 keep the link with no width. Nobody sees it,
 * until a DOCX has it on all the words beside it.
 */
public final class Links {
    private Links() {}

    public static boolean wouldLinger(XTextRange start, XTextRange end) {
        String link = beside(end, false);
        return !link.isEmpty()
                && !link.equals(beside(end, true))
                && !(link.equals(beside(start, false)) && link.equals(beside(start, true)));
    }

    /** Gives text that is about to go one more character, which is outside the link. */
    public static XTextCursor widened(XTextCursor going) {
        XTextCursor start = Cursors.startOf(going);
        XTextCursor end = Cursors.endOf(going);
        end.getText().insertString(end, " ", false);
        return Cursors.between(start, end);
    }

    private static String beside(XTextRange place, boolean after) {
        XTextCursor letter = Cursors.over(place);
        XParagraphCursor at = Uno.as(XParagraphCursor.class, letter);
        if (after ? at.isEndOfParagraph() : at.isStartOfParagraph()) {
            return "";
        }
        return Uno.string(after ? Cursors.next(letter, true) : Cursors.previous(letter, true), "HyperLinkURL");
    }
}
