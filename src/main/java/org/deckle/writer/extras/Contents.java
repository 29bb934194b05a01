package org.deckle.writer.extras;

import com.sun.star.text.XDocumentIndex;
import com.sun.star.text.XDocumentIndexesSupplier;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Uno;

/** The tables that Writer makes from a document's headings and captions. */
public final class Contents {
    private static final Set<String> KINDS = Set.of(
            "com.sun.star.text.ContentIndex", "com.sun.star.text.IllustrationsIndex", "com.sun.star.text.TableIndex");

    private Contents() {}

    public static List<XDocumentIndex> of(XTextDocument document) {
        return indexes(document).filter(Contents::isOne).toList();
    }

    /** Changes must not be recorded meanwhile, or Undo is inexact. */
    public static void update(XTextDocument document, boolean rightToLeft) {
        for (XDocumentIndex index : of(document)) {
            index.update();
            if (rightToLeft) {
                XTextRange all = Uno.anchor(index);
                var directions = new Directions(document);
                Paragraphs.between(all.getStart(), all.getEnd())
                        .forEach(paragraph -> directions.turn(paragraph, false, true));
            }
        }
    }

    static Stream<XDocumentIndex> indexes(XTextDocument document) {
        return Uno.indexed(Uno.as(XDocumentIndexesSupplier.class, document).getDocumentIndexes()).stream()
                .map(index -> Uno.as(XDocumentIndex.class, index));
    }

    static boolean isOne(XDocumentIndex index) {
        return KINDS.contains(index.getServiceName());
    }
}
