package org.deckle.tools.session;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.snapshot.Paragraph;

/**
 * The emphasis and links that each paragraph had when it was shown. Snapshots hold no formatting, so only this tells
 * that the user has added some since, which the model cannot have meant to remove.
 */
public final class ShownMarks {
    /** An emphasis or a link's address, and the words under it. */
    private record Mark(Object kind, String words) {}

    private final Map<Long, Set<Mark>> byParagraph = new HashMap<>();

    public void note(Paragraph paragraph, Formatting formatting) {
        byParagraph.put(paragraph.content().key(), marks(paragraph, formatting));
    }

    public boolean hasNew(Paragraph paragraph, Formatting formatting) {
        Set<Mark> shown = byParagraph.get(paragraph.content().key());
        return shown != null && !shown.containsAll(marks(paragraph, formatting));
    }

    /** The model knows what it writes itself. */
    public void beforeWriting(Paragraph paragraph, Formatting formatting) {
        if (!hasNew(paragraph, formatting)) {
            byParagraph.remove(paragraph.content().key());
        }
    }

    private static Set<Mark> marks(Paragraph paragraph, Formatting formatting) {
        Set<Mark> marks = new HashSet<>();
        String atoms = paragraph.content().atoms();
        int start = 0;
        for (Formatting.Run run : formatting.runs()) {
            int end = atoms.offsetByCodePoints(start, run.atoms());
            String words = atoms.substring(start, end);
            Format format = run.format();
            format.emphasis().stream()
                    .filter(emphasis -> !formatting.ambient().contains(emphasis))
                    .forEach(emphasis -> marks.add(new Mark(emphasis, words)));
            if (!format.link().isEmpty()) {
                marks.add(new Mark(format.link(), words));
            }
            start = end;
        }
        return Set.copyOf(marks);
    }
}
