package org.deckle.tools.source;
import org.deckle.text.Folding;
import org.deckle.text.Words;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Collectors;
import java.util.Set;
import org.deckle.text.Changes;
import org.deckle.text.Change;
import java.util.ArrayList;
import java.util.List;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.tools.call.Spot;
import org.deckle.document.snapshot.Range;

/**
 * One way in which the document differs from another version. It is about words, and not about how they look.
 *
 * @param was the other version's words
 * @param range where the document has {@code text} in their place
 */
public record Comparison(String was, String text, Range range, Spot spot, boolean isMove) {
    private static final int SHORTEST_MOVE = 40;

    public static List<Comparison> of(Snapshot other, Snapshot document) {
        List<Range[]> pairs = new ArrayList<>();
        int shift = 0;
        for (Change change : Changes.between(other, other.everything(), document, document.everything(), Change.Cause.DECKLE)) {
            Range old = change.range();
            Range now = new Range(old.start() + shift, old.start() + shift + change.length());
            shift += change.growth();
            int left = slack(other, old, document, now, change.slide());
            pairs.add(widened(other, new Range(old.start() - left, old.end() - left), document, new Range(now.start() - left, now.end() - left)));
        }
        List<Comparison> found = pairs.stream().map(it -> new Comparison(other.text(it[0]).strip(), document.text(it[1]).strip(), it[1], Spot.of(it[1], document), false))
                .filter(it -> !bare(it.was).equals(bare(it.text))).toList();
        Set<String> deleted = found.stream().filter(it -> it.text.isEmpty() && it.was.length() >= SHORTEST_MOVE).map(it -> bare(it.was)).collect(Collectors.toSet());
        Set<String> moved = found.stream().filter(it -> it.was.isEmpty()).map(it -> bare(it.text)).filter(deleted::contains).collect(Collectors.toSet());
        return found.stream().filter(it -> !(it.text.isEmpty() && moved.contains(bare(it.was))))
                .map(it -> it.was.isEmpty() && moved.contains(bare(it.text)) ? new Comparison("", it.text, it.range, it.spot, true) : it).toList();
    }

    public String type() {
        return isMove ? "move" : was.isEmpty() ? "insertion" : text.isEmpty() ? "deletion" : "replacement";
    }

    /** How far to the left an insertion or a deletion must slide in order to start with a word. */
    private static int slack(Snapshot other, Range old, Snapshot document, Range now, int slide) {
        return IntStream.rangeClosed(0, slide).filter(by -> !splits(other, old.start() - by) && !splits(other, old.end() - by) && !splits(document, now.start() - by) && !splits(document, now.end() - by)).findFirst().orElse(0);
    }

    /** To whole words and whole figures: "15,000" to "50,000", and not "1" to "0". */
    private static Range[] widened(Snapshot other, Range old, Snapshot document, Range now) {
        int before = 0;
        while (before < Math.min(old.start(), now.start()) && (splits(other, old.start() - before) || splits(document, now.start() - before))) {
            before++;
        }
        int after = 0;
        while (old.end() + after < other.length() && now.end() + after < document.length() && (splits(other, old.end() + after) || splits(document, now.end() + after))) {
            after++;
        }
        return new Range[] {new Range(old.start() - before, old.end() + after), new Range(now.start() - before, now.end() + after)};
    }

    private static boolean splits(Snapshot snapshot, int offset) {
        if (offset <= 0 || offset >= snapshot.length()) {
            return false;
        }
        int from = Math.max(0, offset - 2);
        int[] points = snapshot.text(new Range(from, Math.min(snapshot.length(), offset + 2))).codePoints().toArray();
        int at = offset - from;
        IntPredicate joinsFigures = i -> i > 0 && i + 1 < points.length && ".,".indexOf(points[i]) >= 0 && Character.isDigit(points[i - 1]) && Character.isDigit(points[i + 1]);
        return Words.splitsWord(points, at) || joinsFigures.test(at) || joinsFigures.test(at - 1);
    }

    /** Another format breaks its lines elsewhere. */
    private static String bare(String text) {
        return Folding.fold(text).replaceAll("\\s+", " ").strip();
    }
}
