package org.deckle.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Paragraph;

/**
 * A stretch as it reads after the write.
 *
 * @param paragraphs the new ones, each with the pieces that it is made of, which for an empty one are none
 */
record Reading(Stretch stretch, List<Reading.Found> paragraphs) {
    record Found(Paragraph paragraph, List<Piece> pieces) {}

    /** Finds the stretch's text at the front of the paragraphs, and takes the empty ones that follow it too. */
    static Reading of(Stretch stretch, List<Paragraph> later) throws Discrepancy {
        Set<Long> spelled = stretch.rewrites()
                .flatMap(it -> it.objects().spelled().stream())
                .collect(Collectors.toSet());
        List<Piece> pieces = stretch.pieces();
        List<Found> found = new ArrayList<>();
        int next = 0;
        for (Paragraph paragraph : later) {
            boolean empty = Letters.typed(paragraph).isEmpty();
            if (next == pieces.size() && !empty) {
                break;
            }
            var matcher = new ParagraphMatcher(paragraph, spelled);
            int end = next;
            while (end < pieces.size()
                    && (end == next || pieces.get(end).seam() != Piece.Seam.BREAK)
                    && matcher.take(pieces.get(end))) {
                end++;
            }
            if (!matcher.isAtEnd() && !(empty && spelled.isEmpty())) {
                throw new Discrepancy("the text would not read as it was sent", paragraph);
            }
            end = matcher.isAtEnd() ? end : next;
            if (end > next && end < pieces.size() && pieces.get(end).seam() == Piece.Seam.NO_BREAK) {
                throw new Discrepancy("a paragraph would be split or cut short", paragraph);
            }
            found.add(new Found(paragraph, pieces.subList(next, end)));
            next = end;
        }
        if (next < pieces.size()) {
            throw new Discrepancy("some of the text would be missing");
        }
        return new Reading(stretch, found);
    }

    /** Whether there are no fewer paragraphs with words, so that none can have been deleted for good. */
    boolean keepsItsCount() {
        return withWords(now()).count() >= withWords(stretch.old().stream()).count();
    }

    static Stream<Paragraph> withWords(Stream<Paragraph> paragraphs) {
        return paragraphs.filter(paragraph -> !Letters.typed(paragraph).isEmpty());
    }

    Stream<Paragraph> now() {
        return paragraphs.stream().map(Found::paragraph);
    }
}
