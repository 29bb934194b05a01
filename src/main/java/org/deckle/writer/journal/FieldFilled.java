package org.deckle.writer.journal;

import com.sun.star.document.XUndoManager;
import com.sun.star.document.XUndoManagerSupplier;
import com.sun.star.text.XTextDocument;
import com.sun.star.util.XModifiable;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.writer.forms.Fillable;
import org.deckle.writer.forms.Fillables;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * A form field was given a value.
 *
 * @param place its paragraph
 * @param ordinal which of the form fields there it is
 */
public record FieldFilled(Place place, int ordinal, Map<String, String> was, Map<String, String> now)
        implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return !was.equals(now) && find().filter(field -> field.holds(now)).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        new FieldFilled(place, ordinal, /* was= */ now, /* now= */ was).fill(window.document());
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    /** Sets the new values, within the open undo step. Writer itself undoes little more than text. */
    public void fill(XTextDocument document) {
        UndoSteps.add(document, () -> setAndLetGo(was), () -> {});
        Optional.ofNullable(now.get(Fillable.TEXT))
                .ifPresent(text -> find().orElseThrow().set(Fillable.TEXT, text));
        // On 7.4, Writer's own Undo of an input field leaves its old words, or breaks the field.
        XUndoManager history = Uno.as(XUndoManagerSupplier.class, document).getUndoManager();
        history.lock();
        try {
            setAllButText(now);
        } finally {
            Uno.run(history::unlock);
        }
        UndoSteps.add(document, () -> {}, () -> setAndLetGo(now));
        Uno.run(() -> Uno.as(XModifiable.class, document).setModified(true));
    }

    /** A field can come back from DOCX as another kind, which has other keys. 7.4 ends the words of a control around a paragraph
     * with a line end, which would there make a second paragraph. */
    public FieldFilled asWordKeepsIt() {
        return find().filter(it -> (now.size() == 1 || now.containsKey(Fillable.TEXT))
                        && it.settingsFor("").containsKey(Fillable.TEXT)
                        && !it.settingsFor("").keySet().containsAll(now.keySet())
                        && !now.containsKey(Fillable.STYLE))
                .map(it -> new FieldFilled(
                        place,
                        ordinal,
                        it.settingsFor(valueIn(was).replaceFirst("\\R$", "")),
                        it.settingsFor(valueIn(now))))
                .orElse(this);
    }

    private static String valueIn(Map<String, String> settings) {
        return settings.getOrDefault(Fillable.TEXT, settings.values().iterator().next());
    }

    public Optional<Fillable> find() {
        return place.paragraphs().stream()
                .flatMap(it -> Fillables.in(it).stream())
                .skip(ordinal)
                .findFirst();
    }

    /** A control that is still held when the next action is undone can crash 7.4 and 25.2. */
    private void setAndLetGo(Map<String, String> values) {
        if (!Set.of(Fillable.TEXT).containsAll(values.keySet())) {
            setAllButText(values);
            ProxyRelease.releaseAfterCall();
        }
    }

    private void setAllButText(Map<String, String> values) {
        find().ifPresent(field -> values.forEach((key, value) -> {
            if (key.equals(Fillable.STYLE)
                    || (!key.equals(Fillable.TEXT) && !field.get(key).equals(value))) {
                field.set(key, value);
            }
        }));
    }
}
