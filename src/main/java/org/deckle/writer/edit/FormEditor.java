package org.deckle.writer.edit;
import java.util.stream.IntStream;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.read.ObjectHints;
import org.deckle.writer.journal.WordsFormatted;
import java.util.stream.Stream;
import org.deckle.writer.preserve.RunFormat;
import org.deckle.document.snapshot.SideText;
import com.sun.star.document.XDocumentPropertiesSupplier;
import org.deckle.writer.forms.Fillables;
import java.util.ArrayList;
import java.util.stream.Collectors;
import org.deckle.writer.journal.Entry;
import java.util.HashSet;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.journal.FieldFilled;
import java.util.Map;
import org.deckle.writer.index.Portion;
import java.util.Optional;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.journal.Reversal;
import java.util.List;
import org.deckle.writer.forms.Fillable;
import org.deckle.writer.places.Place;
import org.deckle.document.edit.Edit;
import java.util.Set;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.context.EditContext;

/** Fills in form fields. It works after the proof, since a field's words are no typed text, and checks its own result. */
final class FormEditor {
    private static final String SHOWS_PROMPT = "ShowingPlaceHolder";

    /** Where a field is, in a way that outlasts the edits before the proof. */
    private record Address(Place place, int ordinal) {
        FieldFilled filled(Map<String, String> was, Map<String, String> now) {
            return new FieldFilled(place, ordinal, was, now);
        }

        Fillable find() {
            return filled(Map.of(), Map.of()).find().orElseThrow(() -> new Uno.Failure("The form field has gone"));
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
        ParagraphPortions line = editing.locate(edit.paragraph());
        Portion piece = line.portionAt(edit.atom());
        Optional<Address> address = (piece.item() != null ? Optional.of(piece) : opening(line, piece.control())).flatMap(FormEditor::addressOf);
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
        opening(line, control).filter(piece -> Uno.flag(Uno.get(piece.first(), "ContentControl"), SHOWS_PROMPT)).flatMap(FormEditor::addressOf)
                .ifPresent(address -> editing.afterProof(() -> address.filled(Map.of(), Map.of()).find().ifPresent(field -> {
                    FieldFilled filled = address.filled(Map.of(SHOWS_PROMPT, "true"), Map.of(SHOWS_PROMPT, "false"));
                    filled.fill(editing.document());
                    editing.journalQuietly(Entry.Kind.CARRIED, address.place, filled);
                    dropPromptStyle(field).forEach(it -> editing.journalQuietly(Entry.Kind.CARRIED, address.place, it));
                })));
    }

    private void fill(Address address, String value) {
        Fillable field = address.find();
        Map<String, String> now = field.settingsFor(value);
        Map<String, String> was = now.keySet().stream().collect(Collectors.toMap(key -> key, field::get));
        FieldFilled filled = address.filled(was, now);
        boolean isTracked = field.isTrackable() && editing.isTracked();
        String others = othersThan(address);
        if (isTracked) {
            editing.recorded(undo, () -> filled.fill(editing.document()));
        } else {
            filled.fill(editing.document());
            List<Reversal> reversals = new ArrayList<>(List.of(filled));
            if ("true".equals(was.get(SHOWS_PROMPT))) {
                reversals.addAll(0, dropPromptStyle(field));
            }
            editing.journal("the value of such a form field", Entry.Kind.SEPARATE, address.place, reversals);
        }
        Fillable result = address.find();
        if (!others.equals(othersThan(address)) || !now.entrySet().stream().allMatch(it -> isTracked ? result.get(it.getKey()).endsWith(it.getValue()) : result.get(it.getKey()).equals(it.getValue()))) {
            throw new Uno.Failure("The form field did not take its value");
        }
        if (Fillables.showsTitle(field)) {
            String title = Uno.as(XDocumentPropertiesSupplier.class, editing.document()).getDocumentProperties().getTitle();
            new ExtrasEditor(editing).relabel(new Edit.Relabel(new SideText(SideText.Kind.DOCUMENT_TITLE, "", title), value));
        }
    }

    private static List<Reversal> dropPromptStyle(Fillable field) {
        return Fillables.wordsOf(field).map(RunFormat::of).stream().<Reversal>flatMap(before -> {
            RunFormat.reset(before.words(), List.of(RunFormat.STYLE));
            return Stream.of(WordsFormatted.since(before)).filter(it -> !it.names().isEmpty());
        }).toList();
    }

    /** What the other fields of its paragraph hold, but for those that it lies in. */
    private static String othersThan(Address address) {
        List<Fillable> all = address.place.paragraphs().stream().flatMap(it -> Fillables.in(it).stream()).toList();
        return all.size() + all.stream().skip(address.ordinal + 1L).map(it -> it.describe().value()).collect(Collectors.joining("\n"));
    }

    private static Optional<Portion> opening(ParagraphPortions line, long control) {
        return line.portions().stream().filter(it -> it.type() == Portion.Type.CONTROL_START && it.enclosure() == control).findFirst();
    }

    private static Optional<Address> addressOf(Portion piece) {
        return ObjectHints.fillable(piece).map(field -> {
            Object paragraph = Cursors.paragraph(piece.last());
            List<Fillable> all = Fillables.in(paragraph);
            return new Address(Place.ofParagraph(paragraph), IntStream.range(0, all.size()).filter(i -> Uno.same(all.get(i).holder(), field.holder())).findFirst().orElseThrow(() -> new Uno.Failure("The form field is not in its paragraph")));
        });
    }
}
