package org.deckle.writer.edit;

import com.sun.star.text.XText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewInline;
import org.deckle.text.Digest;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.journal.DrawingReworded;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Uno;

/** Changes words in a drawing's text. Writer neither tracks nor undoes that, so Deckle does both. */
final class DrawingEditor {
    /** All the edits to one drawing, which the user reviews as one change. */
    private record Rewording(XText text, List<DrawingReworded.Swap> swaps) {}

    private final Map<String, Rewording> rewordings = new LinkedHashMap<>();
    private final EditContext editing;
    private final UndoSteps undo;

    DrawingEditor(EditContext editing, UndoSteps undo) {
        this.editing = editing;
        this.undo = undo;
    }

    void replace(Edit.Replace replace) {
        ParagraphPortions line = editing.locate(replace.paragraph());
        XText text = line.node().lead().text();
        // A drawing counts UTF-16 units, and a field as one.
        String atoms = line.node().content().atoms();
        int from = atoms.offsetByCodePoints(0, replace.from());
        String was = atoms.substring(from, atoms.offsetByCodePoints(0, replace.to()));
        String now = replace.content().stream()
                .map(fresh -> ((NewInline.Text) fresh).text())
                .collect(Collectors.joining());
        var swap = new DrawingReworded.Swap((int) line.node().content().key(), from, was, now);
        swap.make(text);
        undo.add(() -> swap.takeBack(text), () -> swap.make(text));
        rewordings
                .computeIfAbsent(Uno.identity(text), unused -> new Rewording(text, new ArrayList<>()))
                .swaps
                .add(swap);
    }

    void finish() {
        for (Rewording done : rewordings.values()) {
            Place place = Place.ofDrawing(done.text);
            editing.journal(
                    "a change of words in a drawing",
                    Entry.Kind.SEPARATE,
                    place,
                    List.of(new DrawingReworded(place, done.swaps, Digest.of(done.text.getString()))));
        }
    }

    /** Emptying a portion would lose its formatting for good. */
    static boolean isPlainRewording(ParagraphPortions line, Edit.Replace replace) {
        boolean replaces = replace.from() < replace.to();
        return (!replaces || line.portionAt(replace.from()).type() == Portion.Type.TEXT)
                && (!replace.content().isEmpty()
                        || replace.to() - replace.from()
                                < line.portionAt(replace.from()).atomCount())
                && replace.content().stream()
                        .allMatch(fresh -> fresh instanceof NewInline.Text text
                                && text.added().isEmpty()
                                && text.removed().isEmpty()
                                && text.link().isEmpty()
                                && text.text().indexOf('\n') < 0);
    }
}
