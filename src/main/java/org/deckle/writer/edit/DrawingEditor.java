package org.deckle.writer.edit;

import com.sun.star.text.XText;
import com.sun.star.text.XTextRange;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewInline;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.history.UntrackedChanges;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.uno.Uno;

/** Changes words in a drawing's text. Writer neither tracks nor undoes that, so Deckle does both. */
final class DrawingEditor {
    /** All the edits to one drawing, which the user reviews as one change. */
    private record Rewording(Deque<Runnable> forwards, Deque<Runnable> backs, AtomicReference<String> after) {}

    private final Map<String, Rewording> rewordings = new HashMap<>();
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
        int paragraph = (int) line.node().content().key();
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
        editing.journal(
                "a change of words in a drawing",
                UntrackedChanges.Kind.SEPARATE,
                () -> text,
                () -> text.getString().equals(whole.after.get()),
                () -> {
                    whole.backs.forEach(Runnable::run);
                    undo.add(() -> whole.forwards.forEach(Runnable::run), () -> whole.backs.forEach(Runnable::run));
                });
        return whole;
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

    /** The new text goes in after the old, whose formatting it takes, and then the old goes. */
    private static void swap(XText text, int paragraph, int from, String was, String now) {
        XTextRange start =
                Uno.as(XTextRange.class, Uno.elements(text).get(paragraph)).getStart();
        OffsetService.move(text.createTextCursorByRange(start), from + was.length(), false)
                .setString(now);
        OffsetService.move(OffsetService.move(text.createTextCursorByRange(start), from, false), was.length(), true)
                .setString("");
    }
}
