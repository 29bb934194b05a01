package org.deckle.writer;

import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves comments. */
final class Comments {
    private Comments() {}

    /** Puts a comment on other words. Writer makes a new comment of it, which is returned. */
    static XTextContent move(XTextDocument document, XTextContent comment, XTextRange words) {
        List<Object> before = fields(document);
        Set<String> known = before.stream().map(Uno::identity).collect(Collectors.toSet());
        Recording.without(document, () -> comment.attach(words));
        return fields(document).stream()
                .filter(field -> !known.contains(Uno.identity(field)))
                .map(field -> Uno.as(XTextContent.class, field))
                .findFirst()
                .orElse(comment);
    }

    static boolean exists(XTextDocument document, Object comment) {
        return fields(document).stream().anyMatch(field -> Uno.same(field, comment));
    }

    private static List<Object> fields(XTextDocument document) {
        return Uno.elements(Uno.as(XTextFieldsSupplier.class, document).getTextFields());
    }
}
