package org.deckle.writer.index;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.function.Consumer;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** Finds the paragraphs that hold hidden text, by asking about many at a time. Writer's search cannot find it (7.4). */
final class HiddenText {
    /** Writer gives no answer for more than 1,000 of its nodes, of which a paragraph in a cell takes three. */
    private static final int MOST_PARAGRAPHS = 250;

    private HiddenText() {}

    /** It misses what a character style hides. */
    static void find(List<IndexNode> parts, Consumer<WriterParagraph> found) {
        if (parts.isEmpty()) {
            return;
        }
        IndexNode first = parts.get(0);
        IndexNode last = parts.get(parts.size() - 1);
        if (first instanceof IndexNode.Text start
                && last instanceof IndexNode.Text end
                && IndexNode.writerParagraphs(parts).count() <= MOST_PARAGRAPHS
                && isAllShown(start.paragraphs().get(0), end.last())) {
            return;
        }
        if (parts.size() > 1) {
            int half = middle(parts);
            find(parts.subList(0, half), found);
            find(parts.subList(half, parts.size()), found);
        } else if (first instanceof IndexNode.Grid grid) {
            grid.rows().forEach(row -> row.cells().forEach(cell -> find(cell.parts(), found)));
        } else {
            IndexNode.writerParagraphs(parts).forEach(found);
        }
    }

    /** Between two paragraphs where it can be, since a table at either end must be asked cell by cell. */
    private static int middle(List<IndexNode> parts) {
        if (parts.get(0) instanceof IndexNode.Grid) {
            return 1;
        }
        for (int at = parts.size() / 2; at < parts.size(); at++) {
            if (parts.get(at - 1) instanceof IndexNode.Text && parts.get(at) instanceof IndexNode.Text) {
                return at;
            }
        }
        return parts.get(parts.size() - 1) instanceof IndexNode.Grid ? parts.size() - 1 : parts.size() / 2;
    }

    /** The property has no value where the range is mixed. */
    private static boolean isAllShown(WriterParagraph first, WriterParagraph last) {
        if (first.drawn()) {
            return true;
        }
        ProxyRelease.notePortions(1);
        XTextCursor all = first.text().createTextCursorByRange(Uno.as(XTextRange.class, first.paragraph()));
        if (first.content().key() != last.content().key()) {
            // A cursor cannot be sent to a paragraph itself.
            all.gotoRange(last.text().createTextCursorByRange(Uno.as(XTextRange.class, last.paragraph())), true);
        }
        return Boolean.FALSE.equals(Uno.get(all, "CharHidden"));
    }
}
