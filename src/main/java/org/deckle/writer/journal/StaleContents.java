package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.extras.Contents;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;

/** The tables of contents still show the headings as they were before a tracked translation. */
public record StaleContents(boolean rightToLeft) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return !Contents.of(document).isEmpty();
    }

    @Override
    public void restore(SelectionScope window) {
        Contents.update(window.document(), rightToLeft);
    }

    @Override
    public Stream<Place> places() {
        return Stream.empty();
    }
}
