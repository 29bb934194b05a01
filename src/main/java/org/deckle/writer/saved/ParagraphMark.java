package org.deckle.writer.saved;

import com.sun.star.text.XTextDocument;
import java.util.List;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Bookmarks;

/**
 * The mark to which references to a heading or a numbered paragraph point. Saving as ODT, 7.4 and 25.2 rename one on a deleted
 * paragraph, and move one that follows two deletions to the second of them, in the file and in the open document.
 */
record ParagraphMark(String name, Place paragraph) {
    void putBack(XTextDocument document) {
        List<Object> found = paragraph.paragraphs();
        if (found.size() == 1 && Bookmarks.unlistedIn(found.get(0)).noneMatch(name::equals)) {
            new Bookmarks(document).addUnlisted(name, found.get(0));
        }
    }
}
