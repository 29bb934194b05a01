package org.deckle.tools.call;
import java.util.Comparator;
import org.deckle.document.snapshot.Paragraph;
import java.util.Optional;
import org.deckle.text.TextSearch;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Range;

/**
 * A place to go to, which outlasts edits and the closing of the document.
 *
 * @param words those that stood there, or beside it
 * @param offset where they started, which tells them from the same words elsewhere
 */
public record Spot(String words, int offset) {
    private static final int LONGEST = 200;
    private static final int BESIDE = 30;

    public static Spot of(Range range, Snapshot snapshot) {
        Paragraph paragraph = snapshot.paragraphAt(range.start());
        int start = Math.min(range.start(), paragraph.end());
        Range words = new Range(start, Math.min(range.end(), start + LONGEST)).within(new Range(paragraph.start(), paragraph.end()));
        if (snapshot.text(words).isBlank()) {
            words = new Range(Math.max(paragraph.start(), start - BESIDE), Math.min(paragraph.end(), start + BESIDE));
        }
        return new Spot(snapshot.text(words), words.start());
    }

    /** Where it is now. Empty if its words have gone. */
    public Optional<Range> in(TextSearch search) {
        return words.isBlank() ? Optional.of(Range.at(Math.min(offset, search.snapshot().length() - 1)))
                : search.find(words, true).stream().min(Comparator.comparingInt(it -> Math.abs(it.start() - offset)));
    }
}
