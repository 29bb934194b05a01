package org.deckle.text;

import org.deckle.document.snapshot.Range;
import org.jspecify.annotations.Nullable;

/**
 * What a result row shows of a body of text.
 *
 * @param basis "matched_passage" or "body_opening"
 * @param partial whether the row shows less than the whole body
 */
public record Excerpt(String text, String basis, int bodyLength, boolean partial) {
    private static final int LONGEST_WORD = 20;

    /** The passage around the match where that is known, and otherwise the elided body. */
    public static Excerpt of(String body, @Nullable Range match, int budget) {
        int length = Elide.length(body);
        if (match == null) {
            Elide.Elided elided = Elide.elide(body, budget);
            return new Excerpt(elided.text(), "body_opening", length, elided.cut());
        }
        if (budget <= 0 || length <= budget) {
            return new Excerpt(body, "matched_passage", length, false);
        }
        int[] points = body.codePoints().toArray();
        int room = Math.max(0, budget - match.length());
        int from = Math.max(0, Math.min(match.start() - room / 2, length - match.length() - room));
        int to = Math.min(length, Math.max(match.end(), from + budget));
        from = wordEdge(points, from, Math.min(match.start(), from + LONGEST_WORD));
        to = wordEdge(points, to, Math.max(match.end(), to - LONGEST_WORD));
        String passage = new String(points, from, to - from).strip();
        return new Excerpt(Elide.elide(passage, budget).text(), "matched_passage", length, true);
    }

    /** The start of a text, on one line, for naming it in a message. */
    public static String opening(String text, int budget) {
        String line = text.strip().replace('\n', ' ');
        return Elide.length(line) <= budget ? line : line.substring(0, line.offsetByCodePoints(0, budget)) + "…";
    }

    private static int wordEdge(int[] points, int position, int limit) {
        for (int at = position; at != limit; at += Integer.signum(limit - position)) {
            if (!Words.splitsWord(points, at)) {
                return at;
            }
        }
        return Words.splitsWord(points, limit) ? position : limit;
    }
}
