package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.document.snapshot.SideText;
import org.deckle.writer.extras.SideTexts;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;

/** A title, an alternative text or a comment was given other words. */
public record Relabelled(Place place, SideText was, String now) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return SideTexts.has(document, was.saying(now));
    }

    @Override
    public void restore(SelectionScope window) {
        SideTexts.change(window.document(), was.saying(now), was.text());
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }
}
