package org.deckle.writer.journal;

import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.text.Digest;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * Words in a drawing's own text were changed.
 *
 * @param swaps in the order in which they were made
 * @param digest of all its text afterwards
 */
public record DrawingReworded(Place place, List<Swap> swaps, String digest) implements Reversal {
    /** Its position counts UTF-16 units, and a field as one. */
    public record Swap(int paragraph, int from, String was, String now) {
        /** The new text goes in after the old, whose formatting it takes, and then the old goes. */
        public void make(XText text) {
            XTextRange start =
                    Uno.as(XTextRange.class, Uno.elements(text).get(paragraph)).getStart();
            OffsetService.move(text.createTextCursorByRange(start), from + was.length(), false)
                    .setString(now);
            OffsetService.move(OffsetService.move(text.createTextCursorByRange(start), from, false), was.length(), true)
                    .setString("");
        }

        public void takeBack(XText text) {
            new Swap(paragraph, from, now, was).make(text);
        }
    }

    @Override
    public boolean stands(XTextDocument document) {
        return place.drawing()
                .filter(text -> Digest.of(text.getString()).equals(digest))
                .isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        XText text = place.drawing().orElseThrow();
        for (int i = swaps.size() - 1; i >= 0; i--) {
            Swap swap = swaps.get(i);
            swap.takeBack(text);
            UndoSteps.add(window.document(), () -> swap.make(text), () -> swap.takeBack(text));
        }
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(place);
    }
}
