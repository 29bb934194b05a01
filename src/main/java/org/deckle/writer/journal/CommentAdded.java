package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.places.KnownComment;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;

/** Writer tracks a new comment, but DOCX does not keep that. */
public record CommentAdded(KnownComment comment) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return comment.find(document).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        comment.find(window.document()).orElseThrow().dispose();
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(comment.place());
    }
}
