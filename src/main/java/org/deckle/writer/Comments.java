package org.deckle.writer;

import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.text.XTextRange;
import com.sun.star.uno.UnoRuntime;

/** Moves comments. */
final class Comments {
    private Comments() {}

    /** Puts a comment on other words, and returns it as it now is. */
    static Object move(XTextDocument document, XTextContent comment, XTextRange words) {
        Recording.without(document, () -> comment.attach(words));
        return comment;
    }

    static boolean exists(XTextDocument document, Object comment) {
        return Uno.elements(Uno.as(XTextFieldsSupplier.class, document).getTextFields()).stream()
                .anyMatch(field -> UnoRuntime.areSame(field, comment));
    }
}
