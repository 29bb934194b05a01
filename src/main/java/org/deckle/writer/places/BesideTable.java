package org.deckle.writer.places;

import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.Iterator;
import java.util.Optional;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Uno;

/**
 * What stands beside a table in its text and section.
 *
 * @param before the paragraph just before it
 * @param after the paragraph or table just after it
 */
public record BesideTable(Optional<Object> before, Optional<Object> after) {

    /** A table does not say which text it is in, so the body is searched, and then the others. */
    public static BesideTable of(XTextTable table, XTextDocument document) {
        return in(document.getText(), table)
                .or(() -> AllParagraphs.of(document).stream()
                        .map(paragraph -> Uno.as(XTextRange.class, paragraph).getText())
                        .distinct()
                        .flatMap(text -> in(text, table).stream())
                        .findFirst())
                .orElse(new BesideTable(Optional.empty(), Optional.empty()));
    }

    public Optional<XTextTable> nextTable() {
        return after.flatMap(it -> Uno.maybe(XTextTable.class, it));
    }

    private static Optional<BesideTable> in(XText text, XTextTable table) {
        Optional<Object> previous = Optional.empty();
        for (Iterator<Object> elements = Uno.iterator(text); elements.hasNext(); ) {
            Object element = elements.next();
            if (Uno.same(element, table)) {
                return Optional.of(new BesideTable(
                        previous.filter(
                                it -> Uno.maybe(XTextTable.class, it).isEmpty() && Paragraphs.isSameSection(it, table)),
                        (elements.hasNext() ? Optional.of(elements.next()) : Optional.empty())
                                .filter(it -> Paragraphs.isSameSection(it, table))));
            }
            previous = Optional.of(element);
        }
        return Optional.empty();
    }
}
