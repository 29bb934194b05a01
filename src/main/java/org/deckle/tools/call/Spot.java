package org.deckle.tools.call;

import java.util.Comparator;
import java.util.Optional;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Elide;
import org.deckle.text.search.TextSearch;

/**
 * A place to go to, which outlasts edits and the closing of the document.
 *
 * @param words those that stood there, or beside it
 * @param offset where they started, which tells them from the same words elsewhere
 * @param isAfter whether the place is the point after them
 */
public record Spot(String words, int offset, boolean isAfter) {
    private static final int LONGEST = 600;
    private static final int BESIDE = 40;

    public static Spot of(Range range, Snapshot snapshot) {
        Paragraph paragraph = snapshot.paragraphAt(range.start());
        Range words = new Range(range.start(), Math.min(range.end(), range.start() + LONGEST))
                .within(new Range(paragraph.start(), paragraph.end()));
        return snapshot.text(words).isBlank()
                ? before(words.start(), snapshot)
                : new Spot(snapshot.text(words), words.start(), false);
    }

    /** A point, by the words before it, which an edit that starts there leaves alone. */
    public static Spot before(int offset, Snapshot snapshot) {
        int end = Math.min(offset, snapshot.length() - 1);
        int start = Math.max(snapshot.storyAt(end).range().start(), end - BESIDE);
        return new Spot(snapshot.text(new Range(start, end)), start, true);
    }

    /** Where it is now. Empty if its words have gone. */
    public Optional<Range> in(TextSearch search) {
        Snapshot snapshot = search.snapshot();
        String bare = words.stripTrailing();
        Optional<Range> found = bare.isBlank()
                ? Optional.empty()
                : search.find(bare.strip(), true).stream()
                        .min(Comparator.comparingInt(it -> Math.abs(it.start() - offset)));
        // A point whose words have changed is still about where it was.
        return isAfter
                ? Optional.of(Range.at(Math.min(
                        snapshot.length() - 1,
                        found.map(it -> it.end() + words.length() - bare.length())
                                .orElse(offset + Elide.length(words)))))
                : found;
    }
}
