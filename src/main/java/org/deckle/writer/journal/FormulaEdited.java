package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.maths.Formulas;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * The formula at a place was given another source, or is new. DOCX keeps neither its name nor that it is tracked.
 *
 * @param was empty for a new one
 */
public record FormulaEdited(Place place, String was) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return find(document).filter(it -> !Formulas.source(it).equals(was)).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        Object formula = find(window.document()).orElseThrow();
        if (was.isEmpty()) {
            // Selecting it would need the layout, which a file that has just been opened may lack.
            Cursors.next(Cursors.startOf(place.range().orElseThrow()), true).setString("");
        } else {
            Formulas.change(window.document(), formula, was);
        }
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }

    private Optional<Object> find(XTextDocument document) {
        return place.range()
                .flatMap(at -> Formulas.all(document).stream()
                        .filter(it -> Cursors.at(Uno.anchor(it).getStart(), document)
                                .filter(anchor -> Cursors.isSame(anchor, at.getStart()))
                                .isPresent())
                        .findFirst());
    }
}
