package org.deckle.writer.extras;

import com.sun.star.beans.PropertyValue;
import com.sun.star.beans.XPropertyAccess;
import com.sun.star.document.XDocumentProperties;
import com.sun.star.document.XDocumentPropertiesSupplier;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.deckle.document.Unshown;
import org.deckle.document.snapshot.SideText;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Dates;
import org.deckle.writer.uno.Uno;

/** Reads and changes the words that stand in no paragraph. */
public final class SideTexts {
    private record Holder(SideText text, Consumer<String> change, Optional<Object> anchored) {}

    private SideTexts() {}

    /** All but the comments. */
    public static List<SideText> of(XTextDocument document) {
        return Stream.of(SideText.Kind.values())
                .filter(kind -> kind != SideText.Kind.COMMENT)
                .flatMap(kind -> holders(document, kind))
                .map(Holder::text)
                .distinct()
                .toList();
    }

    public static List<Unshown.Words> unshown(XTextDocument document) {
        Stream<Unshown.Words> comments = Comments.all(document).stream()
                .map(it ->
                        new Unshown.Words(Unshown.Kind.COMMENT, Uno.string(it, "Author"), Uno.string(it, "Content")));
        Stream<Unshown.Words> alternatives = Stream.of(SideText.Kind.OBJECT_TITLE, SideText.Kind.ALTERNATIVE_TEXT)
                .flatMap(kind -> holders(document, kind))
                .map(it -> new Unshown.Words(Unshown.Kind.ALTERNATIVE_TEXT, it.text.owner(), it.text.text()));
        return Stream.of(comments, alternatives, properties(document))
                .flatMap(some -> some)
                .filter(it -> !it.text().isBlank())
                .toList();
    }

    private static Stream<Unshown.Words> properties(XTextDocument document) {
        XDocumentProperties all =
                Uno.as(XDocumentPropertiesSupplier.class, document).getDocumentProperties();
        Map<String, String> values = new TreeMap<>(Map.of(
                "Title",
                all.getTitle(),
                "Subject",
                all.getSubject(),
                "Author",
                all.getAuthor(),
                "Modified by",
                all.getModifiedBy(),
                "Printed by",
                all.getPrintedBy(),
                "Comments",
                all.getDescription(),
                "Keywords",
                String.join(", ", all.getKeywords()),
                "Template",
                all.getTemplateName()));
        for (PropertyValue own :
                Uno.as(XPropertyAccess.class, all.getUserDefinedProperties()).getPropertyValues()) {
            if (own.Value instanceof String text) {
                values.merge(own.Name, text, (one, other) -> one + " " + other);
            }
        }
        return values.entrySet().stream()
                .map(it -> new Unshown.Words(Unshown.Kind.PROPERTY, it.getKey(), it.getValue()));
    }

    public static boolean has(XTextDocument document, SideText text) {
        return !holders(document, text).isEmpty();
    }

    /** Where it is anchored in the body, or else the body's start. */
    public static XTextRange place(XTextDocument document, SideText text) {
        return holders(document, text).stream()
                .flatMap(holder -> holder.anchored.stream())
                .flatMap(content -> Uno.maybe(XTextContent.class, content).stream())
                .flatMap(content -> Stream.ofNullable(Uno.anchor(content)))
                .flatMap(anchor -> Cursors.at(anchor.getStart(), document).stream())
                .map(XTextRange.class::cast)
                .findFirst()
                .orElseGet(() -> document.getText().createTextCursor());
    }

    /** Changes it within the open undo step. Writer itself undoes only some kinds. */
    public static void change(XTextDocument document, SideText old, String text) {
        UndoSteps.add(document, () -> set(document, old.saying(text), old.text()), () -> {});
        set(document, old, text);
        UndoSteps.add(document, () -> {}, () -> set(document, old, text));
    }

    private static void set(XTextDocument document, SideText old, String text) {
        holders(document, old).forEach(holder -> holder.change.accept(text));
    }

    private static List<Holder> holders(XTextDocument document, SideText text) {
        return holders(document, text.kind()).filter(it -> it.text.equals(text)).toList();
    }

    private static Stream<Holder> holders(XTextDocument document, SideText.Kind kind) {
        return switch (kind) {
            case DOCUMENT_TITLE -> {
                XDocumentProperties properties =
                        Uno.as(XDocumentPropertiesSupplier.class, document).getDocumentProperties();
                yield Stream.of(new Holder(
                        new SideText(kind, "", properties.getTitle()), properties::setTitle, Optional.empty()));
            }
            case CONTENTS_TITLE ->
                Contents.of(document).stream().map(index -> holder(kind, Uno.name(index), index, "Title"));
            case OBJECT_TITLE, ALTERNATIVE_TEXT -> {
                String property = kind == SideText.Kind.OBJECT_TITLE ? "Title" : "Description";
                yield Shapes.of(document).stream()
                        .filter(shape -> Uno.has(shape, property))
                        .map(shape -> holder(kind, Shapes.name(shape), shape, property));
            }
            case COMMENT ->
                Comments.all(document).stream()
                        .map(comment -> new Holder(
                                SideText.ofComment(
                                        Uno.string(comment, "Author"),
                                        Dates.iso(Uno.get(comment, "DateTimeValue")),
                                        Uno.string(comment, "Content")),
                                text -> Uno.set(comment, "Content", text),
                                Optional.of(comment)));
        };
    }

    private static Holder holder(SideText.Kind kind, String owner, Object object, String property) {
        return new Holder(
                new SideText(kind, owner, Uno.string(object, property)),
                text -> Uno.set(object, property, text),
                Optional.of(object));
    }
}
