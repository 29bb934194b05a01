package org.deckle.writer.journal;

import com.sun.star.container.XNameAccess;
import com.sun.star.container.XNamed;
import com.sun.star.text.XBookmarksSupplier;
import com.sun.star.text.XTextDocument;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * Saving as ODT renames a bookmark in text that is tracked as deleted, to "name1" on 7.4 and "name Copy 1" later.
 *
 * @param others the bookmarks that had such names already
 */
public record BookmarkRenamed(String name, List<String> others) implements Reversal {
    public static BookmarkRenamed among(List<String> before, String name) {
        return new BookmarkRenamed(name, copiesOf(name, before.stream()).toList());
    }

    @Override
    public boolean stands(XTextDocument document) {
        return !bookmarks(document).hasByName(name) && renamed(document).isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        Object bookmark = Uno.named(
                bookmarks(window.document()), renamed(window.document()).orElseThrow());
        Uno.as(XNamed.class, bookmark).setName(name);
    }

    @Override
    public Stream<Place> places() {
        return Stream.of();
    }

    private Optional<String> renamed(XTextDocument document) {
        return copiesOf(name, Stream.of(bookmarks(document).getElementNames()))
                .filter(it -> !others.contains(it))
                .min(Comparator.comparingInt(String::length));
    }

    private static Stream<String> copiesOf(String name, Stream<String> names) {
        return names.filter(
                Pattern.compile(Pattern.quote(name) + "( \\p{L}+ \\d|\\d)+").asMatchPredicate());
    }

    private static XNameAccess bookmarks(XTextDocument document) {
        return Uno.as(XBookmarksSupplier.class, document).getBookmarks();
    }
}
