package org.deckle.writer.uno;

import com.sun.star.text.ReferenceFieldSource;
import com.sun.star.text.XTextDocument;
import java.util.Set;
import java.util.stream.Stream;

/** Lists a document's cross-references by what they point to. */
public final class CrossReferences {
    private CrossReferences() {}

    public static Stream<Object> toNotes(XTextDocument document) {
        return to(document, Set.of(ReferenceFieldSource.FOOTNOTE, ReferenceFieldSource.ENDNOTE));
    }

    public static Stream<Object> toCaptions(XTextDocument document) {
        return to(document, Set.of(ReferenceFieldSource.SEQUENCE_FIELD));
    }

    public static boolean pointTo(XTextDocument document, String bookmark) {
        return to(document, Set.of(ReferenceFieldSource.BOOKMARK))
                .anyMatch(field -> Uno.string(field, "SourceName").equals(bookmark));
    }

    private static Stream<Object> to(XTextDocument document, Set<Object> sources) {
        return Comments.fields(document).stream()
                .filter(field -> Uno.is(field, "com.sun.star.text.textfield.GetReference")
                        && sources.contains(Uno.get(field, "ReferenceFieldSource")));
    }
}
