package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.places.PendingChanges;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.SelectionScope;

/** On opening a file, Writer takes the paragraph end between two insertions for a part of them. */
public record OldParagraphEnd(Place mark) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return mark.words()
                .flatMap(end -> new PendingChanges(document).insertionEndingAfter(Cursors.endOf(end)))
                .isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        window.dispatch(mark.words().orElseThrow(), ".uno:AcceptTrackedChange");
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(mark);
    }
}
