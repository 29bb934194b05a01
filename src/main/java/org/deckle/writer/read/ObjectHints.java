package org.deckle.writer.read;

import com.sun.star.container.XNamed;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.deckle.document.format.FormField;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.SideText;
import org.deckle.writer.forms.Fillable;
import org.deckle.writer.forms.Fillables;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.maths.Formulas;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.Uno;

/** Reads what the tags of a line's objects show, where that is too dear or too long for the index. */
public final class ObjectHints {
    private ObjectHints() {}

    static Map<Long, FormField> fields(ParagraphPortions line) {
        Map<Long, FormField> fields = new HashMap<>();
        for (Portion piece : line.portions()) {
            InlineObject object = piece.item();
            fillable(piece)
                    .ifPresent(it -> fields.put(object == null ? piece.enclosure() : object.key(), it.describe()));
        }
        return fields;
    }

    /** The form field that a piece is, or opens. */
    public static Optional<Fillable> fillable(Portion piece) {
        InlineObject object = piece.item();
        if (piece.type() != Portion.Type.CONTROL_START
                && (object == null
                        || !object.pointsTo().isEmpty()
                        || (object.type() != InlineObject.Type.FIELD && object.type() != InlineObject.Type.CONTROL))) {
            return Optional.empty();
        }
        Object subject = piece.subject();
        if (subject != null) {
            return Fillables.of(subject, piece.first());
        }
        return Portions.type(piece.last()).equals("ContentControl")
                ? Fillables.of(Uno.get(piece.last(), "ContentControl"), piece.last())
                : Portions.type(piece.first()).equals("TextFieldStart")
                        ? Fillables.of(Uno.get(piece.first(), "Bookmark"), piece.first())
                        : Optional.empty();
    }

    static Map<Long, String> of(ParagraphPortions line, Map<Long, FormField> fields) {
        Map<Long, String> hints = new HashMap<>();
        fields.forEach((key, field) -> hints.put(key, field.value()));
        for (Portion piece : line.portions()) {
            InlineObject object = piece.item();
            Object content = piece.subject();
            if (object == null || content == null) {
                continue;
            }
            switch (object.type()) {
                case FORMULA -> hints.put(object.key(), Formulas.source(content).strip());
                case IMAGE, DRAWING, FRAME ->
                    hints.put(object.key(), alternativeText(content).text());
                case NOTE, FIELD, CITATION, CONTROL -> {}
            }
        }
        return hints;
    }

    /** Its description, or else its title. */
    public static SideText alternativeText(Object content) {
        String name = Uno.maybe(XNamed.class, content).map(XNamed::getName).orElse("");
        Function<String, String> read = property -> Uno.has(content, property) ? Uno.string(content, property) : "";
        return read.apply("Description").isBlank() && !read.apply("Title").isBlank()
                ? new SideText(SideText.Kind.OBJECT_TITLE, name, read.apply("Title"))
                : new SideText(SideText.Kind.ALTERNATIVE_TEXT, name, read.apply("Description"));
    }
}
