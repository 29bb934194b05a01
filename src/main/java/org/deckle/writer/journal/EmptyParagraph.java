package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/** Before a table that starts its text there is no paragraph end to track, so rejecting leaves the new paragraph empty. */
public record EmptyParagraph(Place place) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return place.paragraphs().size() == 1
                && Uno.as(XTextRange.class, place.paragraphs().get(0))
                        .getString()
                        .isEmpty();
    }

    @Override
    public void restore(SelectionScope window) {
        Paragraphs.remove(place.paragraphs().get(0), new Bookmarks(window.document()), window);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }
}
