package org.deckle.writer.journal;

import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * Writer 7.4 opens a DOCX that starts with a table, and has a footnote in it, with an empty paragraph before the table.
 *
 * @param note the new note that brings this about
 */
public record LeadingParagraph(Place note) implements Reversal {
    @Override
    public boolean stands(XTextDocument document) {
        return find(document).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        Paragraphs.remove(find(window.document()).orElseThrow(), new Bookmarks(window.document()), window);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(note);
    }

    private static Optional<Object> find(XTextDocument document) {
        Iterator<Object> elements = Uno.iterator(document.getText());
        return Optional.of(elements.next())
                .filter(first -> Uno.maybe(XTextTable.class, first).isEmpty()
                        && Uno.as(XTextRange.class, first).getString().isEmpty()
                        && elements.hasNext()
                        && Uno.maybe(XTextTable.class, elements.next()).isPresent());
    }
}
