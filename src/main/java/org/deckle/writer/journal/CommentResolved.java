package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.places.KnownComment;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

public record CommentResolved(KnownComment comment) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return comment.find(document).filter(it -> Uno.flag(it, "Resolved")).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        XTextDocument document = window.document();
        Consumer<Boolean> set = resolved -> comment.find(document).ifPresent(it -> Uno.set(it, "Resolved", resolved));
        set.accept(false);
        UndoSteps.add(document, () -> set.accept(true), () -> set.accept(false));
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(comment.place());
    }
}
