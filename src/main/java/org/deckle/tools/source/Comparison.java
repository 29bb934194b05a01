package org.deckle.tools.source;

import static org.deckle.text.search.TextSearch.splitsWord;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Chain;
import org.deckle.text.Change;
import org.deckle.text.Changes;
import org.deckle.text.Folding;
import org.deckle.text.MappedRange;
import org.deckle.text.Matching;
import org.deckle.tools.call.Spot;

/**
 * One way in which the document differs from another version. It is about words and objects, and not about how they look.
 *
 * @param was the other version's words
 * @param range where the document has {@code text} in their place
 */
public record Comparison(String was, String text, Range range, Spot spot, boolean isMove) {
    private static final int SHORTEST_MOVE = 40;
    private static final int CONTEXT = 20;

    private record Sides(Range old, Range now) {}

    public static List<Comparison> of(Version earlier, Version current) {
        Snapshot other = earlier.text();
        Snapshot document = current.text();

        List<Matching.Pair> moves = moves(other, document);
        List<Paragraph> moved = moves.stream()
                .map(it -> document.paragraphs().get(it.after()))
                .sorted(Comparator.comparingInt(Paragraph::start))
                .toList();
        Snapshot was = without(
                other, moves.stream().map(Matching.Pair::before).collect(Collectors.toSet()), Comparison::foreign);
        Snapshot now =
                without(document, moves.stream().map(Matching.Pair::after).collect(Collectors.toSet()), key -> key);
        List<Comparison> found = new ArrayList<>();
        moved.forEach(it -> found.add(at("", it.text(), new Range(it.start(), it.end()), document, true)));
        BiFunction<Range, String, Comparison> difference = (range, old) -> {
            int start = withMoved(range.start(), moved);
            return at(
                    old,
                    now.text(range),
                    new Range(start, range.isEmpty() ? start : withMoved(range.end() - 1, moved) + 1),
                    document,
                    false);
        };
        List<Change> changes = Changes.between(was, was.everything(), now, now.everything(), Change.Cause.DECKLE);
        int shift = 0;
        for (Change change : changes) {
            Range old = change.range();
            Range fresh = new Range(old.start() + shift, old.start() + shift + change.length());
            shift += change.growth();
            int left = slack(was, old, now, fresh, change.slide());
            Sides sides = widened(
                    was,
                    new Range(old.start() - left, old.end() - left),
                    now,
                    new Range(fresh.start() - left, fresh.end() - left));
            String before = was.text(sides.old);
            String after = now.text(sides.now);
            if (!bare(before).equals(bare(after))) {
                if (earlier.isDocument() || !isNumber(before, after, now, sides.now)) {
                    found.add(difference.apply(sides.now, before));
                }
            } else if (earlier.isDocument() && ends(before) != ends(after)) {
                Comparison place = difference.apply(sides.now, before);
                found.add(
                        new Comparison(around(was, sides.old), around(now, sides.now), place.range, place.spot, false));
            }
        }
        if (earlier.isDocument()) {
            marksThatDiffer(earlier, was, current, now, changes).forEach((index, names) -> {
                Paragraph paragraph = now.paragraphs().get(index);
                Comparison place = difference.apply(new Range(paragraph.start(), paragraph.end()), "");
                found.add(new Comparison(names.get(0), names.get(1), place.range, place.spot, false));
            });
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

    /** A PDF has as text the numbers that a document only shows. */
    private static boolean isNumber(String before, String after, Snapshot text, Range place) {
        return after.isBlank()
                && text.paragraphsIn(new Range(place.start(), place.end() + 2).within(text.everything())).stream()
                        .anyMatch(it -> bare(before).equals(bare(it.role().number()))
                                || (it.role().kind().isListItem()
                                        && bare(before).matches("\\W")));
    }

    private static long ends(String text) {
        return text.chars().filter(it -> it == '\n').count();
    }

    /** A paragraph or a cell that ends elsewhere is shown with the words beside it. */
    private static String around(Snapshot text, Range range) {
        return text.text(
                        new Range(Math.max(0, range.start() - CONTEXT), Math.min(text.length(), range.end() + CONTEXT)))
                .replace("\n", " ¶ ")
                .strip();
    }

    /** For each paragraph that has lost or gained a mark, the names of the lost and of the gained. */
    private static Map<Integer, List<String>> marksThatDiffer(
            Version earlier, Snapshot was, Version current, Snapshot now, List<Change> changes) {
        Map<Integer, List<Version.Mark>> lost = new TreeMap<>();
        Set<Integer> reworded = new HashSet<>();
        for (Paragraph old : was.paragraphs()) {
            for (Version.Mark mark : earlier.marksOf(foreign(old.content().key()))) {
                int offset = new MappedRange(Range.at(old.start() + mark.offset()), MappedRange.Fate.INTACT)
                        .through(changes)
                        .range()
                        .start();
                Paragraph paragraph = now.paragraphAt(Math.min(offset, now.length() - 1));
                lost.computeIfAbsent(paragraph.index(), unused -> new ArrayList<>())
                        .add(mark);
                if (!paragraph.text().equals(old.text())) {
                    reworded.add(paragraph.index());
                }
            }
        }
        Map<Integer, List<String>> differing = new TreeMap<>();
        for (Paragraph paragraph : now.paragraphs()) {
            Function<Version.Mark, String> name = it -> reworded.contains(paragraph.index()) || it.offset() == 0
                    ? it.name()
                    : paragraph
                                    .text()
                                    .substring(
                                            paragraph.text().offsetByCodePoints(0, Math.max(0, it.offset() - CONTEXT)),
                                            paragraph.text().offsetByCodePoints(0, it.offset()))
                            + it.name();
            List<String> before = lost.getOrDefault(paragraph.index(), List.of()).stream()
                    .map(name)
                    .toList();
            List<String> after = current.marksOf(paragraph.content().key()).stream()
                    .map(name)
                    .toList();
            if (!before.equals(after)) {
                differing.put(paragraph.index(), List.of(String.join(" ", before), String.join(" ", after)));
            }
        }
        return differing;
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

    /** Each document counts its own keys, so paragraphs with the same key are not the same. Twice, it gives the key back. */
    private static long foreign(long key) {
        return key ^ (1L << 59);
    }

    private static Snapshot without(Snapshot text, Set<Integer> paragraphs, LongUnaryOperator key) {
        var builder = new SnapshotBuilder();
        builder.story(
                Story.Type.BODY,
                0,
                () -> text.paragraphs().stream()
                        .filter(it -> !paragraphs.contains(it.index()))
                        .map(Paragraph::content)
                        .forEach(it -> builder.paragraph(ParagraphContent.of(
                                key.applyAsLong(it.key()), it.atoms(), it.objects(), it.role(), it.placement()))));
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
                .filter(by -> !splitsWord(other, old.start() - by)
                        && !splitsWord(other, old.end() - by)
                        && !splitsWord(document, now.start() - by)
                        && !splitsWord(document, now.end() - by))
                .findFirst()
                .orElse(0);
    }

    /** To whole words and whole figures: "15,000" to "50,000", and not "1" to "0". */
    private static Sides widened(Snapshot other, Range old, Snapshot document, Range now) {
        int before = 0;
        while (before < Math.min(old.start(), now.start())
                && (splitsWord(other, old.start() - before) || splitsWord(document, now.start() - before))) {
            before++;
        }
        int after = 0;
        while (old.end() + after < other.length()
                && now.end() + after < document.length()
                && (splitsWord(other, old.end() + after) || splitsWord(document, now.end() + after))) {
            after++;
        }
        return new Sides(
                new Range(old.start() - before, old.end() + after), new Range(now.start() - before, now.end() + after));
    }

    /** Another format breaks its lines elsewhere. */
    private static String bare(String text) {
        return Folding.fold(text).replaceAll("\\s+", " ").strip();
    }
}
