package org.deckle.writer;

import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.text.XTextRange;

/** Moves comments. */
final class Comments {
    private Comments() {}

    /** Puts a comment on other words. Writer makes a new comment of it, which is returned. */
    static XTextContent move(XTextDocument document, XTextContent comment, XTextRange words) {
        XTextCursor last = Cursors.move(Cursors.endOf(words), -1, false);
        Recording.without(document, () -> comment.attach(words));
        return Uno.as(XTextContent.class, Uno.get(Cursors.move(Cursors.move(last, 1, false), 1, true), "TextField"));
    }

    static boolean exists(XTextDocument document, Object comment) {
        return Uno.elements(Uno.as(XTextFieldsSupplier.class, document).getTextFields()).stream()
                .anyMatch(field -> Uno.same(field, comment));
    }
}
