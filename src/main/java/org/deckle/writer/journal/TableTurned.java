package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextTable;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.extras.Directions;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/**
 * A table was made to run from the other side.
 *
 * @param place a paragraph in it
 */
public record TableTurned(Place place, Object was) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return table().filter(it -> !Values.same(was, Uno.get(it, Directions.PROPERTY)))
                .isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        Uno.set(table().orElseThrow(), Directions.PROPERTY, was);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    private Optional<XTextTable> table() {
        return place.range().flatMap(it -> Uno.maybe(XTextTable.class, Uno.get(it, "TextTable")));
    }
}
