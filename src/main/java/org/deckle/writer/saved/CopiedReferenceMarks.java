package org.deckle.writer.saved;

import com.sun.star.text.XReferenceMarksSupplier;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.deckle.writer.places.PendingChanges;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/**
 * Saving as ODT, 7.4 and 25.2 copy a reference mark that starts a paragraph into the deleted paragraphs before it, in the
 * file and in the open document. The copy covers nothing, and cross-references then show nothing.
 */
final class CopiedReferenceMarks {
    private CopiedReferenceMarks() {}

    static void removeFrom(XTextDocument document) {
        if (!Uno.as(XReferenceMarksSupplier.class, document).getReferenceMarks().hasElements()) {
            return;
        }
        new PendingChanges(document)
                .all().stream()
                        .filter(change -> change.tracked().goesOn(true)
                                && change.paragraphs().size() > 1)
                        .flatMap(change -> change.paragraphs().stream().skip(1))
                        .forEach(CopiedReferenceMarks::removeAtStart);
    }

    private static void removeAtStart(Object paragraph) {
        List<Object> portions = Uno.elements(paragraph);
        ProxyRelease.notePortions(portions.size());
        List<Object> marks = portions.stream()
                .takeWhile(it -> Uno.as(XTextRange.class, it).getString().isEmpty())
                .filter(it -> Portions.type(it).equals("ReferenceMark"))
                .toList();
        Set<String> real = marks.stream()
                .filter(it -> !Uno.flag(it, "IsCollapsed"))
                .map(CopiedReferenceMarks::name)
                .collect(Collectors.toSet());
        for (Object mark : marks) {
            if (Uno.flag(mark, "IsCollapsed") && real.contains(name(mark))) {
                Cursors.next(Cursors.startOf(Uno.as(XTextRange.class, mark)), true)
                        .setString("");
            }
        }
    }

    private static String name(Object portion) {
        return Uno.name(Uno.get(portion, "ReferenceMark"));
    }
}
