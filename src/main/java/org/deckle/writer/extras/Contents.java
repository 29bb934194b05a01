package org.deckle.writer.extras;

import com.sun.star.text.XDocumentIndex;
import com.sun.star.text.XDocumentIndexesSupplier;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** The tables that Writer makes from a document's headings and captions. */
public final class Contents {
    private static final Set<String> KINDS = Set.of(
            "com.sun.star.text.ContentIndex", "com.sun.star.text.IllustrationsIndex", "com.sun.star.text.TableIndex");

    private Contents() {}

    public static List<XDocumentIndex> of(XTextDocument document) {
        return indexes(document).filter(Contents::isOne).toList();
    }

    /** Puts a table of contents before the empty paragraph at a place, and returns its name. */
    public static String insert(XTextCursor place, XTextDocument document) {
        XDocumentIndex index = Uno.create(document, "com.sun.star.text.ContentIndex", XDocumentIndex.class);
        Uno.set(index, "CreateFromOutline", true);
        Uno.set(index, "Level", (short) 3);
        // Its title would be in the language of the interface, and not of the document.
        Uno.set(index, "Title", "");
        place.getText().insertTextContent(place, index, false);
        index.update();
        return Uno.name(index);
    }

    /** Changes must not be recorded meanwhile, or Undo is inexact. */
    public static void update(XTextDocument document, boolean rightToLeft) {
        for (XDocumentIndex index : of(document)) {
            keepingBookmarks(index, document, index::update);
            if (rightToLeft) {
                XTextRange all = Uno.anchor(index);
                var directions = new Directions(document);
                Paragraphs.between(all.getStart(), all.getEnd())
                        .forEach(paragraph -> directions.turn(paragraph, false, true));
            }
        }
    }

    /** Writer deletes the bookmarks in a table that it makes anew, and on 7.4 Undo does not bring them back. */
    public static void keepingBookmarks(XDocumentIndex index, XTextDocument document, Runnable rewriting) {
        var bookmarks = new Bookmarks(document);
        record Lifted(Bookmarks.Held held, boolean startsInside, boolean endsInside) {}
        XTextRange old = Uno.anchor(index);
        List<Lifted> lifted = bookmarks.holdAll().stream()
                .map(held -> new Lifted(held, Cursors.touch(old, held.start()), Cursors.touch(old, held.end())))
                .filter(it -> it.startsInside || it.endsInside)
                .toList();
        lifted.forEach(it -> bookmarks.remove(it.held.name()));
        rewriting.run();
        XTextRange fresh = Uno.anchor(index);
        lifted.forEach(it -> bookmarks.add(
                it.held,
                Cursors.between(
                        it.startsInside ? fresh.getStart() : it.held.start(),
                        it.endsInside ? fresh.getEnd() : it.held.end())));
    }

    static Stream<XDocumentIndex> indexes(XTextDocument document) {
        return Uno.indexed(Uno.as(XDocumentIndexesSupplier.class, document).getDocumentIndexes()).stream()
                .map(index -> Uno.as(XDocumentIndex.class, index));
    }

    static boolean isOne(XDocumentIndex index) {
        return KINDS.contains(index.getServiceName());
    }
}
