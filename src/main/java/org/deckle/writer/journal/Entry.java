package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.places.PendingChanges;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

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

    /**
     * One tracked change that was pending along with the entries before this one. Once none is, it shows which way they were
     * decided without Deckle, as by Writer's Accept All or in Word. It takes nothing back.
     */
    public record Witness(Place words, boolean inserted) implements Reversal {

        /** Empty if Deckle has no pending words. */
        public static Optional<Entry> call(XTextDocument document) {
            return Redlines.lazily(document)
                    .filter(Authorship::isDeckles)
                    .flatMap(redline -> entryFor(redline).stream())
                    .findFirst();
        }

        private static Optional<Entry> entryFor(Object redline) {
            TrackedChange change = TrackedChange.of(redline);
            if (!(change.goesOn(true) || change.goesOn(false))
                    || change.extent().getString().isBlank()) {
                return Optional.empty();
            }
            Place words = Place.of(change.extent());
            return Optional.of(new Entry(
                    Uno.string(redline, "RedlineAuthor"),
                    Entry.Kind.AFTER_THE_LAST,
                    words,
                    List.of(new Witness(words, change.goesOn(false)))));
        }

        public static Optional<Witness> in(Entry entry) {
            return entry.reversals().get(0) instanceof Witness witness ? Optional.of(witness) : Optional.empty();
        }

        public boolean sawAllAccepted(XTextDocument document) {
            return words.words().isPresent() == inserted
                    && Redlines.lazily(document).noneMatch(Authorship::isDeckles);
        }

        @Override
        public boolean stands(XTextDocument document) {
            return false;
        }

        @Override
        public void restore(SelectionScope window) {
            throw new IllegalStateException("A witness never stands");
        }

        @Override
        public Stream<Place> places() {
            return Stream.of(words);
        }
    }
}
