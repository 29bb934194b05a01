package org.deckle.writer.context;

import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/**
 * Writer makes one change of an insertion that ends a paragraph and one that starts the next, and so takes the old
 * paragraph end for inserted. Rejecting would then join the paragraphs.
 */
final class InsertionEdges {
    private InsertionEdges() {}

    /** Comes before a tracked insertion at a place. */
    static void keepApart(XTextCursor place, XTextDocument document, String author) {
        XParagraphCursor edge = Uno.as(XParagraphCursor.class, place);
        XTextCursor before = Cursors.over(place);
        if (edge.isStartOfParagraph() && Cursors.tryPrevious(before, false)) {
            insertionAtEdge(Cursors.paragraph(before), false)
                    .ifPresent(id -> new Authorship(document, author).setApart(id));
        }
        XTextCursor after = Cursors.over(place);
        if (edge.isEndOfParagraph() && Cursors.tryNext(after, false)) {
            insertionAtEdge(Cursors.paragraph(after), true)
                    .ifPresent(id -> new Authorship(document, author).setApart(id));
        }
    }

    /** The id of the insertion that starts at a paragraph's start, or ends at its end. */
    private static Optional<String> insertionAtEdge(Object paragraph, boolean atStart) {
        List<Object> portions = new ArrayList<>(Uno.elements(paragraph));
        ProxyRelease.notePortions(portions.size());
        if (!atStart) {
            Collections.reverse(portions);
        }
        for (Object portion : portions) {
            String type = Portions.type(portion);
            if (type.equals("Redline")
                    && Uno.flag(portion, "IsStart") == atStart
                    && Uno.string(portion, "RedlineType").equals("Insert")) {
                return Optional.of(TrackedChange.idOf(portion));
            }
            if (type.equals("Text")
                    && !Uno.as(XTextRange.class, portion).getString().isEmpty()) {
                break;
            }
        }
        return Optional.empty();
    }
}
