package org.deckle.tools.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Chain;
import org.deckle.text.Change;
import org.deckle.text.Changes;
import org.deckle.text.Folding;
import org.deckle.text.Matching;
import org.deckle.text.Words;
import org.deckle.tools.call.Spot;

/**
 * One way in which the document differs from another version. It is about words, and not about how they look.
 *
 * @param was the other version's words
 * @param range where the document has {@code text} in their place
 */
public record Comparison(String was, String text, Range range, Spot spot, boolean isMove) {
    private static final int SHORTEST_MOVE = 40;

    private record Sides(Range old, Range now) {}

    public static List<Comparison> of(Snapshot other, Snapshot document) {
        List<Matching.Pair> moves = moves(other, document);
        List<Paragraph> moved = moves.stream()
                .map(it -> document.paragraphs().get(it.after()))
                .sorted(Comparator.comparingInt(Paragraph::start))
                .toList();
        Snapshot was = without(other, moves.stream().map(Matching.Pair::before).collect(Collectors.toSet()));
        Snapshot now =
                without(document, moves.stream().map(Matching.Pair::after).collect(Collectors.toSet()));
        List<Comparison> found = new ArrayList<>();
        moved.forEach(it -> found.add(at("", it.text(), new Range(it.start(), it.end()), document, true)));
        int shift = 0;
        for (Change change : Changes.between(was, was.everything(), now, now.everything(), Change.Cause.DECKLE)) {
            Range old = change.range();
            Range fresh = new Range(old.start() + shift, old.start() + shift + change.length());
            shift += change.growth();
            int left = slack(was, old, now, fresh, change.slide());
            Sides sides = widened(
                    was,
                    new Range(old.start() - left, old.end() - left),
                    now,
                    new Range(fresh.start() - left, fresh.end() - left));
            if (!bare(was.text(sides.old)).equals(bare(now.text(sides.now)))) {
                int start = withMoved(sides.now.start(), moved);
                found.add(at(
                        was.text(sides.old),
                        now.text(sides.now),
                        new Range(start, sides.now.isEmpty() ? start : withMoved(sides.now.end() - 1, moved) + 1),
                        document,
                        false));
            }
        }
        found.sort(Comparator.comparingInt(it -> it.range.start()));
        return found;
    }

    public String type() {
        return isMove ? "move" : was.isEmpty() ? "insertion" : text.isEmpty() ? "deletion" : "replacement";
    }

    private static Comparison at(String was, String text, Range range, Snapshot document, boolean isMove) {
        return new Comparison(was.strip(), text.strip(), range, Spot.of(range, document), isMove);
    }

    /** The paragraphs that both have, but out of order. */
    private static List<Matching.Pair> moves(Snapshot other, Snapshot document) {
        List<Matching.Pair> same = Matching.unique(
                other.paragraphs().stream().map(it -> bare(it.text())).toList(),
                document.paragraphs().stream().map(it -> bare(it.text())).toList());
        Set<Matching.Pair> inOrder = Set.copyOf(Chain.heaviest(same, Matching.Pair::after, it -> 1));
        return same.stream()
                .filter(it -> !inOrder.contains(it)
                        && other.paragraphs().get(it.before()).content().length() >= SHORTEST_MOVE)
                .toList();
    }

    private static Snapshot without(Snapshot text, Set<Integer> paragraphs) {
        var builder = new SnapshotBuilder();
        builder.story(
                Story.Type.BODY,
                0,
                () -> text.paragraphs().stream()
                        .filter(it -> !paragraphs.contains(it.index()))
                        .forEach(it -> builder.paragraph(it.content())));
        return builder.build();
    }

    /** An offset of the text without the moved paragraphs, in the whole. */
    private static int withMoved(int offset, List<Paragraph> moved) {
        int whole = offset;
        for (Paragraph paragraph : moved) {
            whole += paragraph.start() <= whole ? paragraph.range().length() : 0;
        }
        return whole;
    }

    /** How far to the left an insertion or a deletion must slide in order to start with a word. */
    private static int slack(Snapshot other, Range old, Snapshot document, Range now, int slide) {
        return IntStream.rangeClosed(0, slide)
                .filter(by -> !splits(other, old.start() - by)
                        && !splits(other, old.end() - by)
                        && !splits(document, now.start() - by)
                        && !splits(document, now.end() - by))
                .findFirst()
                .orElse(0);
    }

    /** To whole words and whole figures: "15,000" to "50,000", and not "1" to "0". */
    private static Sides widened(Snapshot other, Range old, Snapshot document, Range now) {
        int before = 0;
        while (before < Math.min(old.start(), now.start())
                && (splits(other, old.start() - before) || splits(document, now.start() - before))) {
            before++;
        }
        int after = 0;
        while (old.end() + after < other.length()
                && now.end() + after < document.length()
                && (splits(other, old.end() + after) || splits(document, now.end() + after))) {
            after++;
        }
        return new Sides(
                new Range(old.start() - before, old.end() + after), new Range(now.start() - before, now.end() + after));
    }

    private static boolean splits(Snapshot snapshot, int offset) {
        if (offset <= 0 || offset >= snapshot.length()) {
            return false;
        }
        int from = Math.max(0, offset - 2);
        int[] points = snapshot.text(new Range(from, Math.min(snapshot.length(), offset + 2)))
                .codePoints()
                .toArray();
        int at = offset - from;
        IntPredicate joinsFigures = i -> i > 0
                && i + 1 < points.length
                && ".,".indexOf(points[i]) >= 0
                && Character.isDigit(points[i - 1])
                && Character.isDigit(points[i + 1]);
        return Words.splitsWord(points, at) || joinsFigures.test(at) || joinsFigures.test(at - 1);
    }

    /** Another format breaks its lines elsewhere. */
    private static String bare(String text) {
        return Folding.fold(text).replaceAll("\\s+", " ").strip();
    }
}
