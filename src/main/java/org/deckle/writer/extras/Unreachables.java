package org.deckle.writer.extras;

import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFieldsSupplier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Unreachable;
import org.deckle.text.Excerpt;
import org.deckle.writer.maths.Formulas;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** Finds what may show words that Deckle cannot change. */
public final class Unreachables {

    private Unreachables() {}

    public static List<Unreachable> of(XTextDocument document) {
        return Stream.of(
                        inputFields(document),
                        Shapes.of(document).stream()
                                .flatMap(shape ->
                                        kind(shape).map(kind -> new Unreachable(kind, Shapes.name(shape))).stream()),
                        Contents.indexes(document)
                                .filter(index -> !Contents.isOne(index))
                                .map(index -> new Unreachable(Unreachable.Kind.INDEX, Uno.name(index))))
                .flatMap(some -> some)
                .toList();
    }

    /** LibreOffice 7.4 opens Word's plain-text controls as these. */
    private static Stream<Unreachable> inputFields(XTextDocument document) {
        ProxyRelease.noteFragile();
        return Uno.elements(Uno.as(XTextFieldsSupplier.class, document).getTextFields()).stream()
                .filter(field -> Uno.is(field, "com.sun.star.text.textfield.Input"))
                .map(field -> Uno.string(field, "Content"))
                .filter(text -> text.codePoints().anyMatch(Character::isLetter))
                .map(text -> new Unreachable(Unreachable.Kind.CONTROL, Excerpt.opening(text, 40)));
    }

    private static Optional<Unreachable.Kind> kind(Object shape) {
        if (Uno.is(shape, "com.sun.star.text.TextEmbeddedObject") || Uno.is(shape, "com.sun.star.drawing.OLE2Shape")) {
            return Optional.of(Unreachable.Kind.OBJECT).filter(unused -> !Formulas.isOne(shape));
        }
        if (Uno.is(shape, "com.sun.star.text.TextGraphicObject")
                || Uno.is(shape, "com.sun.star.drawing.GraphicObjectShape")) {
            return Optional.of(Unreachable.Kind.PICTURE);
        }
        return Optional.of(Unreachable.Kind.CONTROL)
                .filter(unused -> Uno.is(shape, "com.sun.star.drawing.ControlShape"));
    }
}
