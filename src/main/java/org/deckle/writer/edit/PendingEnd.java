package org.deckle.writer.edit;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.history.Neighbour;
import org.deckle.writer.places.Addresses;
import org.deckle.writer.places.Place;

/** Undoing the addition of a paragraph at the end of one takes that one's end out of the tracked change that it was in. */
final class PendingEnd {
    private PendingEnd() {}

    /** Comes before the addition. */
    static void keepThroughUndo(Object paragraph, XTextDocument document) {
        Place place = Place.ofParagraph(paragraph);
        endOf(place)
                .flatMap(end -> changeOver(end, document))
                .ifPresent(was -> Addresses.keepThroughUndo(
                        document,
                        Stream.of(place),
                        () -> endOf(place)
                                .filter(end -> changeOver(end, document).isEmpty())
                                .ifPresent(end -> was.spreadTo(end, was.change().type()))));
    }

    private static Optional<XTextCursor> endOf(Place paragraph) {
        return paragraph.range().flatMap(it -> Place.ofEnd(it.getEnd()).words());
    }

    private static Optional<Neighbour> changeOver(XTextCursor end, XTextDocument document) {
        return Neighbour.covering(end, Neighbour.all(document));
    }
}
