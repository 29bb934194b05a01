package org.deckle.writer.review;

import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.deckle.text.Likeness;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/**
 * Finds the halves of a move among tracked changes. They go by their words, as in Writer and Word, since no mark on a
 * change survives DOCX.
 */
final class TrackedMoves {
    /** Words that were changed before or after the move are in one half alone. */
    private static final double ALIKE = 0.6;

    private static final int MOST_COMPARISONS = 250_000;

    /** A paragraph's words in a run of changes. */
    private record Line(int run, String text, Likeness words) {}

    private record Halves(Line inserted, Line deleted, double likeness) {}

    private TrackedMoves() {}

    /** A suggestion for each run of adjoining changes, or for all the runs of a move, at the place of the first. */
    static List<Suggestion.Tracked> join(List<List<TrackedChange>> runs) {
        int[] first = IntStream.range(0, runs.size()).toArray();
        List<Line> inserted = lines(runs, "Insert");
        List<Line> deleted = inserted.isEmpty() ? List.of() : lines(runs, "Delete");
        boolean few = (long) inserted.size() * deleted.size() <= MOST_COMPARISONS;
        List<Halves> candidates = new ArrayList<>();
        for (Line in : inserted) {
            for (Line out : deleted) {
                double likeness = in.text.equals(out.text) ? 1 : few ? in.words.to(out.words) : 0;
                if (likeness >= ALIKE) {
                    candidates.add(new Halves(in, out, likeness));
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(halves -> -halves.likeness));
        Set<Line> paired = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Halves halves : candidates) {
            if (!paired.contains(halves.inserted) && paired.add(halves.deleted)) {
                paired.add(halves.inserted);
                int one = first[halves.inserted.run];
                int other = first[halves.deleted.run];
                Arrays.setAll(first, i -> first[i] == Math.max(one, other) ? Math.min(one, other) : first[i]);
            }
        }
        Map<Integer, List<TrackedChange>> joined = new LinkedHashMap<>();
        for (int i = 0; i < runs.size(); i++) {
            joined.computeIfAbsent(first[i], unused -> new ArrayList<>()).addAll(runs.get(i));
        }
        return joined.entrySet().stream()
                .map(parts -> new Suggestion.Tracked(
                        parts.getValue(), runs.get(parts.getKey()).size()))
                .toList();
    }

    /** The paragraphs that runs insert or delete. A run that only rewords a paragraph has none. */
    private static List<Line> lines(List<List<TrackedChange>> runs, String type) {
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            List<TrackedChange> run = runs.get(i);
            if (spansAParagraph(run)) {
                var text = new StringBuilder();
                run.stream()
                        .filter(change -> change.type().equals(type))
                        .forEach(change -> text.append(change.extent().getString()));
                for (String line :
                        text.toString().lines().filter(it -> !it.isBlank()).toList()) {
                    lines.add(new Line(i, line, Likeness.of(line)));
                }
            }
        }
        return lines;
    }

    /** It holds a paragraph's end, or takes all the words of one that must stay. */
    private static boolean spansAParagraph(List<TrackedChange> run) {
        XTextCursor start = run.get(0).start();
        XTextCursor end = run.get(run.size() - 1).end();
        return !Uno.same(Cursors.paragraph(start), Cursors.paragraph(end))
                || (run.stream().allMatch(change -> change.goesOn(true))
                        && Uno.as(XParagraphCursor.class, start).isStartOfParagraph()
                        && Uno.as(XParagraphCursor.class, end).isEndOfParagraph());
    }
}
