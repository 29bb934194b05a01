package org.deckle.writer.journal;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.SelectionScope;

public record BookmarkMoved(String name, Place was, boolean hidden, String condition) implements Reversal {
    public static BookmarkMoved from(Bookmarks.Held held) {
        return new BookmarkMoved(
                held.name(), Place.of(Cursors.between(held.start(), held.end())), held.hidden(), held.condition());
    }

    @Override
    public boolean stands(XTextDocument document) {
        return was.range().isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        XTextCursor range = was.range().orElseThrow();
        var bookmarks = new Bookmarks(window.document());
        bookmarks.remove(name);
        bookmarks.add(new Bookmarks.Held(name, Cursors.startOf(range), Cursors.endOf(range), hidden, condition), range);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(was);
    }
}
