package org.deckle.writer.journal;

import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Recording;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * Writer marks an empty row that it tracks with a character of no width, which Undo and Reject leave behind.
 *
 * @param place the paragraph in its first cell, which outlives the cell when an Undo of Accept makes that anew
 */
public record EmptyRowMark(Place place) implements Reversal {
    private static final String MARK = "\u200D";

    @Override
    public boolean stands(XTextDocument document) {
        return cellHolding(MARK).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        remove(window.document());
    }

    public void remove(XTextDocument document) {
        cellHolding(MARK)
                .ifPresent(cell -> Recording.without(
                        document,
                        () -> Cursors.next(cell.createTextCursor(), true).setString("")));
    }

    /** Redo expects it. */
    public void putBack(XTextDocument document) {
        cellHolding("")
                .ifPresent(cell ->
                        Recording.without(document, () -> cell.insertString(cell.createTextCursor(), MARK, false)));
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    private Optional<XText> cellHolding(String text) {
        return place.range()
                .flatMap(it -> Uno.maybe(XText.class, Uno.get(it, "Cell")))
                .filter(cell -> cell.getString().equals(text));
    }
}
