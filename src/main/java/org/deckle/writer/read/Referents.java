package org.deckle.writer.read;

import com.sun.star.lang.XServiceInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.deckle.document.format.Referent;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.uno.Uno;

/** Finds what cross-references can point to in a line. What is tracked as deleted is as good as gone. */
final class Referents {
    private Referents() {}

    static List<Referent> of(ParagraphPortions line) {
        Map<String, Referent> found = new LinkedHashMap<>();
        int count = line.node().content().atomCount();
        int atom = 0;
        for (Portion piece : line.portions()) {
            Object subject = piece.subject();
            InlineObject object = piece.item();
            if (subject instanceof String name && object == null) {
                String target = piece.type() == Portion.Type.BOOKMARK ? Referent.bookmark(name) : Referent.mark(name);
                boolean isPoint = Uno.flag(piece.first(), "IsCollapsed");
                Referent started = found.get(target);
                if (isPoint || Uno.flag(piece.first(), "IsStart")) {
                    if (!piece.context().isDeleted() || atom < count) {
                        found.put(target, new Referent(target, atom, isPoint ? atom : count));
                    }
                } else if (started != null
                        && started.from() == atom
                        && piece.context().isDeleted()) {
                    found.remove(target);
                } else if (started != null) {
                    found.put(target, new Referent(target, started.from(), atom));
                }
            } else if (subject != null && object != null) {
                int at = atom;
                nameOf(object, subject).ifPresent(target -> found.put(target, new Referent(target, at, at + 1)));
            }
            atom += piece.atomCount();
        }
        return List.copyOf(found.values());
    }

    private static Optional<String> nameOf(InlineObject object, Object subject) {
        if (object.type() == InlineObject.Type.NOTE) {
            return Optional.of(Referent.note(Uno.get(subject, "ReferenceId")));
        }
        return object.type() == InlineObject.Type.FIELD
                        && Uno.maybe(XServiceInfo.class, subject)
                                .filter(it -> it.supportsService("com.sun.star.text.textfield.SetExpression"))
                                .isPresent()
                ? Optional.of(Referent.caption(Uno.string(subject, "VariableName"), Uno.get(subject, "SequenceValue")))
                : Optional.empty();
    }
}
