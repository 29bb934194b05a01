package org.deckle.writer.uno;

import com.sun.star.container.XNamed;
import com.sun.star.lang.XServiceInfo;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds and moves comments. They go by name, since holding one is not safe (see {@link ProxyRelease}). */
public final class Comments {
    public static final String ANNOTATION = "com.sun.star.text.textfield.Annotation";

    private Comments() {}

    /** Puts a comment on other words. Writer makes a new comment of it, which is returned. */
    public static XTextContent move(XTextDocument document, XTextContent comment, XTextRange words) {
        List<Object> before = fields(document);
        Set<String> known = before.stream().map(Uno::identity).collect(Collectors.toSet());
        Recording.without(document, () -> InlineInsertion.attach(comment, words, document));
        return fields(document).stream()
                .filter(field -> !known.contains(Uno.identity(field)))
                .map(field -> Uno.as(XTextContent.class, field))
                .findFirst()
                .orElse(comment);
    }

    /**
     * Ends the comments that reach into a paragraph before it. If it is removed with them, they are lost to their other
     * words, and on 7.4 Undo crashes the office once those have gone too.
     */
    public static void withdrawFrom(XTextDocument document, Object paragraph) {
        XTextCursor edge = Cursors.over(Uno.as(XTextRange.class, paragraph).getStart());
        List<XNamed> marks = Uno.elements(paragraph).stream()
                .filter(portion -> Portions.type(portion).equals("AnnotationEnd"))
                .flatMap(portion -> Uno.maybe(XNamed.class, Uno.get(portion, "Bookmark")).stream())
                .toList();
        for (Object mark : marks) {
            XTextRange start = Uno.anchor(mark).getStart();
            if (Cursors.inOneText(start, edge) && Cursors.isBefore(start, edge)) {
                String name = Uno.name(mark);
                XTextCursor rest = Cursors.between(start, Cursors.previous(Cursors.over(edge), false));
                find(document, it -> name(it).equals(name)).ifPresent(comment -> move(document, comment, rest));
            }
        }
    }

    /** Where the comments on words start. */
    public static List<XTextCursor> starts(XTextDocument document) {
        return all(document).stream()
                .map(Uno::anchor)
                .filter(words -> words != null && !words.getString().isEmpty())
                .flatMap(words -> Cursors.at(words.getStart(), document).stream())
                .toList();
    }

    /** On 7.4, Undo misplaces a comment that starts where a deletion starts, so the deletion starts earlier. */
    public static void deleteFromStart(XTextCursor words) {
        XTextCursor start = Cursors.startOf(words);
        start.getText().insertString(start, " ", false);
        Cursors.between(Cursors.previous(start, false), Cursors.endOf(words)).setString("");
    }

    public static boolean isComment(@Nullable Object subject) {
        return subject != null
                && Uno.maybe(XServiceInfo.class, subject)
                        .filter(it -> it.supportsService(ANNOTATION))
                        .isPresent();
    }

    /** Each comment on words has a name of its own. */
    public static String name(Object comment) {
        return Uno.string(comment, "Name");
    }

    public static long key(Object comment, Identities identities) {
        return identities.named("comment " + name(comment));
    }

    public static Optional<XTextContent> find(XTextDocument document, Predicate<Object> wanted) {
        return all(document).stream()
                .filter(wanted)
                .map(field -> Uno.as(XTextContent.class, field))
                .findFirst();
    }

    public static List<Object> all(XTextDocument document) {
        return fields(document).stream()
                .filter(field -> Uno.is(field, ANNOTATION))
                .toList();
    }

    /** All fields, of which comments are one kind. */
    public static List<Object> fields(XTextDocument document) {
        ProxyRelease.noteFragile();

        return Uno.elements(Uno.as(XTextFieldsSupplier.class, document).getTextFields());
    }
}
