package org.deckle.writer.edit;

import com.sun.star.document.XDocumentPropertiesSupplier;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.SideText;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.forms.Fillable;
import org.deckle.writer.forms.Fillables;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.FieldFilled;
import org.deckle.writer.places.Place;
import org.deckle.writer.read.ObjectHints;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** Fills in form fields. It works after the proof, since a field's words are no typed text, and checks its own result. */
final class FormEditor {

    /** Where a field is, in a way that outlasts the edits before the proof. */
    private record Address(Place place, int ordinal) {
        FieldFilled filled(Fillable field, Map<String, String> now) {
            return new FieldFilled(
                    place, ordinal, now.keySet().stream().collect(Collectors.toMap(key -> key, field::get)), now);
        }

        List<Fillable> all() {
            return place.paragraphs().stream()
                    .flatMap(it -> Fillables.in(it).stream())
                    .toList();
        }

        Fillable find() {
            return all().stream()
                    .skip(ordinal)
                    .findFirst()
                    .orElseThrow(() -> new Uno.Failure("The form field has gone"));
        }
    }

    private final EditContext editing;
    private final UndoSteps undo;
    private final Set<Long> typedInto = new HashSet<>();

    FormEditor(EditContext editing, UndoSteps undo) {
        this.editing = editing;
        this.undo = undo;
    }

    /** Returns whether the edit is about a form field. */
    boolean fill(Edit.ChangeObject edit) {
        ParagraphPortions line = editing.offsets().locate(edit.paragraph());
        Portion piece = line.portionAt(edit.atom());
        Optional<Address> address = (piece.item() != null ? Optional.of(piece) : opening(line, piece.control()))
                .flatMap(FormEditor::addressOf);
        address.ifPresent(it -> editing.afterProof(() -> fill(it, edit.text())));
        return address.isPresent();
    }

    /** Words that replace a control's prompt are its value, and must not look or be saved as the prompt. */
    void noteTyping(Edit.Replace edit) {
        ParagraphPortions line = editing.locate(edit.paragraph());
        long control = edit.from() < edit.to() ? line.portionAt(edit.from()).control() : 0;
        if (control == 0 || edit.content().isEmpty() || !typedInto.add(control)) {
            return;
        }
        Optional<Portion> opening = opening(line, control);
        opening.flatMap(ObjectHints::fillable)
                .filter(field -> !field.withoutPrompt().isEmpty())
                .ifPresent(field -> {
                    FieldFilled filled = addressOf(opening.get()).orElseThrow().filled(field, field.withoutPrompt());
                    editing.afterProof(() -> {
                        filled.fill(editing.document());
                        editing.journalQuietly(Entry.Kind.CARRIED, filled.place(), filled);
                    });
                });
    }

    private void fill(Address address, String value) {
        Fillable field = address.find();
        Map<String, String> now = field.settingsFor(value);
        FieldFilled filled = address.filled(field, now);
        boolean isTracked = field.isTrackable() && editing.isTracked();
        String others = othersThan(address);
        if (isTracked) {
            editing.recorded(undo, () -> filled.fill(editing.document()));
        } else {
            filled.fill(editing.document());
            editing.journal("the value of such a form field", Entry.Kind.SEPARATE, address.place, List.of(filled));
        }
        Fillable result = address.find();
        if (!others.equals(othersThan(address))
                || !(isTracked
                        ? result.get(Fillable.TEXT).endsWith(now.getOrDefault(Fillable.TEXT, ""))
                        : result.holds(now))) {
            throw new Uno.Failure("The form field did not take its value");
        }
        if (Fillables.showsTitle(field)) {
            String title = Uno.as(XDocumentPropertiesSupplier.class, editing.document())
                    .getDocumentProperties()
                    .getTitle();
            new ExtrasEditor(editing)
                    .relabel(new Edit.Relabel(new SideText(SideText.Kind.DOCUMENT_TITLE, "", title), value));
        }
    }

    /** What the other fields of its paragraph hold, but for those that it lies in. */
    private static String othersThan(Address address) {
        List<Fillable> all = address.all();
        return all.size()
                + all.stream()
                        .skip(address.ordinal + 1L)
                        .map(it -> it.describe().value())
                        .collect(Collectors.joining("\n"));
    }

    private static Optional<Portion> opening(ParagraphPortions line, long control) {
        return line.portions().stream()
                .filter(it -> it.type() == Portion.Type.CONTROL_START && it.enclosure() == control)
                .findFirst();
    }

    private static Optional<Address> addressOf(Portion piece) {
        return ObjectHints.fillable(piece).map(field -> {
            Object paragraph = Cursors.paragraph(piece.last());
            List<Fillable> all = Fillables.in(paragraph);
            return new Address(
                    Place.ofParagraph(paragraph),
                    IntStream.range(0, all.size())
                            .filter(i -> Uno.same(all.get(i).holder(), field.holder()))
                            .findFirst()
                            .orElseThrow(() -> new Uno.Failure("The form field is not in its paragraph")));
        });
    }
}
