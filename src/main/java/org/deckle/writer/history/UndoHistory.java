package org.deckle.writer.history;

import com.sun.star.document.XUndoManager;
import com.sun.star.document.XUndoManagerSupplier;
import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.deckle.writer.uno.Uno;

/**
 * The titles of a document's undo steps, newest first. Writer says that a document has changed, but neither where nor
 * how, and these are the only trace of how.
 *
 * @param undone the steps that can be redone
 * @param writes by any of Deckle's conversations, which can add to a step
 */
public record UndoHistory(List<String> titles, List<String> undone, long writes) {
    /** In English, German, French and Spanish. In any other language, typing is taken for an unknown change. */
    private static final Pattern TYPING = Pattern.compile("(Typing|Eingabe|Frappe|Escritura)\\h?: .*", Pattern.DOTALL);

    private static final Pattern DELETING =
            Pattern.compile("(Delete|Löschen:|Supprimer|Eliminar) [“„«'\"].*", Pattern.DOTALL);

    /** The oldest steps go as new ones come. So many must be left to recognise the rest by. */
    private static final int LEAST_KEPT = 20;

    public static UndoHistory of(XTextDocument document, DocumentState state) {
        XUndoManager undo = Uno.as(XUndoManagerSupplier.class, document).getUndoManager();
        // With Undo switched off, no two histories may be equal.
        return new UndoHistory(
                List.of(undo.getAllUndoActionTitles()),
                List.of(undo.getAllRedoActionTitles()),
                undo.isLocked() ? -state.modifications() : state.writes());
    }

    public boolean endsInDeleting() {
        return !titles.isEmpty() && DELETING.matcher(titles.get(0)).matches();
    }

    /** A tracked deletion leaves the text as it was, so that comparing texts would not find it. */
    public boolean onlyTypingSince(UndoHistory earlier, boolean recording) {
        Predicate<String> typing = title -> TYPING.matcher(title).matches()
                || (!recording && DELETING.matcher(title).matches());
        List<Integer> added = IntStream.rangeClosed(0, titles.size())
                .filter(count -> follows(earlier, count, typing))
                .boxed()
                .toList();
        return writes == earlier.writes
                && undone.isEmpty()
                && !titles.isEmpty()
                && !added.isEmpty()
                && added.stream()
                        .allMatch(count ->
                                titles.subList(0, Math.max(1, count)).stream().allMatch(typing));
    }

    /** Whether these could be the earlier steps and so many new ones. Typing extends its step, and so its title. */
    private boolean follows(UndoHistory earlier, int added, Predicate<String> typing) {
        List<String> kept = titles.subList(added, titles.size());
        if (kept.size() > earlier.titles.size() || kept.size() < Math.min(LEAST_KEPT, earlier.titles.size())) {
            return false;
        }
        return IntStream.range(0, kept.size())
                .allMatch(i -> kept.get(i).equals(earlier.titles.get(i))
                        || (i == 0 && typing.test(kept.get(0)) && typing.test(earlier.titles.get(0))));
    }
}
