package org.deckle.writer.read;

import com.sun.star.text.ReferenceFieldPart;
import com.sun.star.text.SetVariableType;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.Portion;
import org.deckle.writer.uno.CrossReferences;
import org.deckle.writer.uno.Uno;

/** Finds the numbers of captions, and the cross-references to them. */
public final class Captions {
    private static final Set<Object> NEED_THE_LABEL = Set.of(
            ReferenceFieldPart.TEXT,
            ReferenceFieldPart.CATEGORY_AND_NUMBER,
            ReferenceFieldPart.PAGE,
            ReferenceFieldPart.PAGE_DESC,
            ReferenceFieldPart.UP_DOWN);

    private record Target(String counter, Object id) {}

    private Captions() {}

    public static Map<Integer, String> labels(
            XTextDocument document, OffsetService offsets, List<Paragraph> paragraphs) {
        Map<Target, Integer> captions = new HashMap<>();
        for (Paragraph paragraph : paragraphs) {
            offsets.locate(paragraph.index()).portions().stream()
                    .flatMap(piece -> number(piece).stream())
                    .findFirst()
                    .ifPresent(number -> captions.put(number, paragraph.index()));
        }
        Map<Integer, String> labels = new HashMap<>();
        if (!captions.isEmpty()) {
            CrossReferences.toCaptions(document).forEach(reference -> {
                Integer caption = captions.get(target(reference));
                if (caption != null && NEED_THE_LABEL.contains(Uno.get(reference, "ReferenceFieldPart"))) {
                    // Properties name the built-in counters in English, and the command as the interface does.
                    labels.put(
                            caption,
                            Uno.as(XTextField.class, reference)
                                    .getPresentation(true)
                                    .strip());
                }
            });
        }
        return labels;
    }

    public static boolean isReferredTo(XTextDocument document, Portion piece) {
        return number(piece)
                .filter(number -> CrossReferences.toCaptions(document)
                        .map(Captions::target)
                        .anyMatch(number::equals))
                .isPresent();
    }

    private static Optional<Target> number(Portion piece) {
        return Optional.ofNullable(piece.subject())
                .filter(field -> piece.item() != null
                        && piece.item().type() == InlineObject.Type.FIELD
                        && Uno.is(field, "com.sun.star.text.textfield.SetExpression")
                        && Uno.get(field, "SubType").equals(SetVariableType.SEQUENCE))
                .map(field -> new Target(Uno.string(field, "VariableName"), Uno.get(field, "SequenceValue")));
    }

    private static Target target(Object reference) {
        return new Target(Uno.string(reference, "SourceName"), Uno.get(reference, "SequenceNumber"));
    }
}
