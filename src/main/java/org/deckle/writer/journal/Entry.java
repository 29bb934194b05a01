package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.writer.places.PendingChanges;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;

/**
 * One change that Writer does not track.
 *
 * @param reversals in the order in which they are to be restored
 */
public record Entry(String author, Kind kind, Place place, List<Reversal> reversals) {
    public enum Kind {
        /** A change that the user reviews by itself. */
        SEPARATE,
        /** A part of the tracked change at its place. */
        CARRIED,
        /** A move, which makes one change of all those from its one end to the other. */
        JOINING,
        /** What a tracked change of paragraph ends did to formats. It lasts as long as the text at its place. */
        DISPLACED,
        /** It only mends what rejecting the tracked change at its place leaves behind, and so runs afterwards. */
        REPAIR,
        /** It mends what accepting leaves behind: after the change at its place, or else after the last one. */
        ON_ACCEPT,
        /** It mends what rejecting leaves behind, once no change that could need it is pending. */
        AFTER_THE_LAST
    }

    /** Whether it waits for the last of the pending changes, and not for the one at its place. */
    public boolean isForTheLast() {
        return kind == Kind.ON_ACCEPT || kind == Kind.AFTER_THE_LAST;
    }

    /** False for a part of a tracked change that has been decided on in Writer's own way. */
    public boolean isCarriedBy(PendingChanges pending) {
        return kind == Kind.SEPARATE
                || kind == Kind.DISPLACED
                || (isForTheLast() && !pending.all().isEmpty())
                || places().flatMap(it -> it.range().stream()).anyMatch(pending::areAt);
    }

    public boolean stands(XTextDocument document) {
        return (kind != Kind.DISPLACED || place.words().isPresent())
                && reversals.stream().anyMatch(it -> it.stands(document));
    }

    public void restore(SelectionScope window) {
        for (Reversal reversal : reversals) {
            if (reversal.stands(window.document())) {
                reversal.restore(window);
            }
        }
    }

    public Stream<Place> places() {
        return Stream.concat(Stream.of(place), reversals.stream().flatMap(Reversal::places));
    }
}
