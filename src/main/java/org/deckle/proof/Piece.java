package org.deckle.proof;

import java.util.Iterator;
import java.util.List;
import org.deckle.document.edit.Intent;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;

/** A part of the text that a stretch is expected to have. */
sealed interface Piece {
    /** What stands between a piece and the one before it. */
    enum Seam {
        BREAK,
        NO_BREAK,
        EITHER
    }

    Seam seam();

    /** The ways in which it may read, as {@link Letters}. */
    List<String> readings();

    /** Old text that the request does not cover. */
    record Kept(Seam seam, Slice slice, List<String> readings) implements Piece {
        static Kept of(Seam seam, Slice slice) {
            return new Kept(seam, slice, List.of(Letters.of(words(slice))));
        }

        /** Whole objects are left out, but not the part of one that the slice cuts through. */
        private static String words(Slice slice) {
            Paragraph paragraph = slice.paragraph();
            if (slice.isWhole() || paragraph.content().objects().isEmpty()) {
                return slice.typed();
            }
            var words = new StringBuilder();
            Iterator<InlineObject> objects = paragraph.content().objects().iterator();
            int offset = paragraph.start();
            for (int point : paragraph.content().atoms().codePoints().toArray()) {
                boolean isObject = point == InlineObject.PLACEHOLDER;
                int[] shown = isObject ? objects.next().shown().codePoints().toArray() : new int[] {point};
                var own = new Range(offset, offset + shown.length);
                if (!isObject || !slice.range().contains(own)) {
                    Range part = slice.range().within(own);
                    words.append(new String(shown, part.start() - offset, part.length()));
                }
                offset = own.end();
            }
            return words.toString();
        }
    }

    record New(Seam seam, Intent.Sent sent, Intent.Rewrite rewrite, List<String> readings) implements Piece {}
}
