package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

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
