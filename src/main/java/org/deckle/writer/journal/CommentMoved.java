package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.places.KnownComment;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.SelectionScope;

/** A comment has left the words that it was on. */
public record CommentMoved(KnownComment comment, Place was) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return was.words().isPresent() && comment.find(document).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        XTextDocument document = window.document();
        Comments.move(
                document, comment.find(document).orElseThrow(), was.words().orElseThrow());
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(comment.place(), was);
    }
}
