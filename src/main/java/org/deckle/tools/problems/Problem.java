package org.deckle.tools.problems;

import java.util.Locale;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Excerpt;
import org.deckle.tools.call.Spot;

/**
 * Something that is probably a slip.
 *
 * @param words the reference, the term or the blank
 */
public record Problem(Kind kind, String words, Range range, Spot spot) {
    public enum Kind {
        BROKEN_REFERENCE,
        NO_SUCH_CLAUSE,
        DEFINED_TWICE,
        UNUSED_TERM,
        BLANK;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Problem of(Kind kind, String words, Range range, Snapshot snapshot) {
        return new Problem(kind, Excerpt.opening(words, 80), range, Spot.of(range, snapshot));
    }

    /** For some characters of a paragraph's text. */
    static Problem at(Kind kind, Paragraph paragraph, int from, int to, Snapshot snapshot) {
        String text = paragraph.text();
        return of(
                kind,
                text.substring(from, to),
                new Range(
                        paragraph.start() + text.codePointCount(0, from),
                        paragraph.start() + text.codePointCount(0, to)),
                snapshot);
    }
}
