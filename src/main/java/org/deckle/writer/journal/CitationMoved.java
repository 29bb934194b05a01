package org.deckle.writer.journal;

import com.sun.star.datatransfer.XTransferable;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.text.Digest;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;

/** A citation has moved. The digest is of the text that it shows. */
public record CitationMoved(Place was, Place now, String digest) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return was.range().isPresent()
                && now.words()
                        .filter(it -> Digest.of(it.getString()).equals(digest))
                        .isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        XTextCursor citation = now.words().orElseThrow();
        XTransferable copy = window.copy(citation);
        citation.setString("");
        window.paste(was.range().orElseThrow(), copy);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(was, now);
    }
}
