package org.deckle.writer.uno;

import com.sun.star.text.ReferenceFieldSource;
import com.sun.star.text.XTextDocument;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.document.format.Referent;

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

    /** The name of what a field points to. Empty for any other than a cross-reference, and for one to a style. */
    public static String targetOf(Object field) {
        if (!Uno.is(field, "com.sun.star.text.textfield.GetReference")) {
            return "";
        }
        String name = Uno.string(field, "SourceName");
        return switch (((Number) Uno.get(field, "ReferenceFieldSource")).shortValue()) {
            case ReferenceFieldSource.BOOKMARK -> Referent.bookmark(name);
            case ReferenceFieldSource.REFERENCE_MARK -> Referent.mark(name);
            case ReferenceFieldSource.FOOTNOTE, ReferenceFieldSource.ENDNOTE ->
                Referent.note(Uno.get(field, "SequenceNumber"));
            case ReferenceFieldSource.SEQUENCE_FIELD -> Referent.caption(name, Uno.get(field, "SequenceNumber"));
            default -> "";
        };
    }

    private static Stream<Object> to(XTextDocument document, Set<Object> sources) {
        return Comments.fields(document).stream()
                .filter(field -> Uno.is(field, "com.sun.star.text.textfield.GetReference")
                        && sources.contains(Uno.get(field, "ReferenceFieldSource")));
    }
}
