package org.deckle.writer.journal;

import com.sun.star.table.XCell;
import com.sun.star.text.XTextDocument;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/**
 * Writer moves borders between a row and its neighbours as the row comes and goes. A cell's direction is restored in the same way.
 *
 * @param place a paragraph in the cell
 */
public record CellBorder(Place place, String side, Object was) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return cell().filter(it -> !Values.same(was, Uno.get(it, side))).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        Uno.set(cell().orElseThrow(), side, was);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    private Optional<XCell> cell() {
        return place.range().flatMap(it -> Uno.maybe(XCell.class, Uno.get(it, "Cell")));
    }
}
