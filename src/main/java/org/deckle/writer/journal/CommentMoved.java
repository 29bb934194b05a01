package org.deckle.writer.journal;

import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.places.KnownComment;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * A comment has left the words that it was on.
 *
 * @param name by which its replies know it, and which Writer drops when it comes off its words
 */
public record CommentMoved(KnownComment comment, Place was, String name) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return was.words().isPresent() && comment.find(document).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        XTextDocument document = window.document();
        XTextContent found = comment.find(document).orElseThrow();
        if (Comments.name(found).isEmpty()
                && Comments.find(document, it -> Comments.name(it).equals(name)).isEmpty()) {
            Uno.set(found, "Name", name);
        }
        Comments.move(document, found, was.words().orElseThrow());
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(comment.place(), was);
    }
}
