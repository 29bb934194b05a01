package org.deckle.writer.edit;

import com.sun.star.text.XText;
import com.sun.star.text.XTextRange;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.Fresh;
import org.deckle.writer.history.Journal;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.Located;
import org.deckle.writer.index.Piece;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** Changes words in a drawing's text. Writer neither tracks nor undoes that, so Deckle does both. */
final class DrawingEditor {
    /** All the edits to one drawing, which the user reviews as one change. */
    private record Rewording(Deque<Runnable> forwards, Deque<Runnable> backs, AtomicReference<String> after) {}

    private final Map<String, Rewording> rewordings = new HashMap<>();
    private final Workbench bench;
    private final UndoSteps undo;

    DrawingEditor(Workbench bench, UndoSteps undo) {
        this.bench = bench;
        this.undo = undo;
    }

    void apply(Edit edit) {
        if (!(edit instanceof Edit.Replace replace) || !isPlainRewording(replace)) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "In a drawing, Deckle can change words, but not paragraphs or formatting, since Writer could not undo "
                            + "that. Keep its lines, tags and emphasis as they are.");
        }
        Located line = bench.locate(replace.paragraph());
        XText text = line.part().lead().text();
        // A drawing counts UTF-16 units, and a field as one.
        String atoms = line.part().line().atoms();
        int from = atoms.offsetByCodePoints(0, replace.from());
        String was = atoms.substring(from, atoms.offsetByCodePoints(0, replace.to()));
        String now = replace.content().stream()
                .map(fresh -> ((Fresh.Text) fresh).text())
                .collect(Collectors.joining());
        int paragraph = (int) line.part().line().key();
        Runnable forward = () -> swap(text, paragraph, from, was, now);
        Runnable back = () -> swap(text, paragraph, from, now, was);
        forward.run();
        undo.add(back, forward);
        Rewording whole = rewordings.computeIfAbsent(Uno.identity(text), unused -> journalled(text));
        whole.forwards.add(forward);
        whole.backs.push(back);
        whole.after.set(text.getString());
    }

    private Rewording journalled(XText text) {
        var whole = new Rewording(new ArrayDeque<>(), new ArrayDeque<>(), new AtomicReference<>(""));
        bench.journal(
                "a change of words in a drawing",
                Journal.Kind.SEPARATE,
                () -> text,
                () -> text.getString().equals(whole.after.get()),
                () -> {
                    whole.backs.forEach(Runnable::run);
                    undo.add(() -> whole.forwards.forEach(Runnable::run), () -> whole.backs.forEach(Runnable::run));
                });
        return whole;
    }

    /** Emptying a portion would lose its formatting for good. */
    private boolean isPlainRewording(Edit.Replace replace) {
        Located line = bench.locate(replace.paragraph());
        boolean replaces = replace.from() < replace.to();
        return (!replaces || line.pieceAt(replace.from()).type() == Piece.Type.TEXT)
                && (!replace.content().isEmpty()
                        || replace.to() - replace.from()
                                < line.pieceAt(replace.from()).atomCount())
                && replace.content().stream()
                        .allMatch(fresh -> fresh instanceof Fresh.Text text
                                && text.added().isEmpty()
                                && text.removed().isEmpty()
                                && text.link().isEmpty()
                                && text.text().indexOf('\n') < 0);
    }

    /** The new text goes in after the old, whose formatting it takes, and then the old goes. */
    private static void swap(XText text, int paragraph, int from, String was, String now) {
        XTextRange start =
                Uno.as(XTextRange.class, Uno.elements(text).get(paragraph)).getStart();
        Cursors.move(text.createTextCursorByRange(start), from + was.length(), false)
                .setString(now);
        Cursors.move(Cursors.move(text.createTextCursorByRange(start), from, false), was.length(), true)
                .setString("");
    }
}
