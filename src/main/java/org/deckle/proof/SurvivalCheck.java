package org.deckle.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Intent;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.text.Words;

/** Checks that what a request does not mention is still there: bookmarks, comments, objects, links, other people's changes. */
final class SurvivalCheck {
    private final Reading reading;
    private final Stretch stretch;
    private final Function<Paragraph, ParagraphFacts> before;
    private final Function<Paragraph, ParagraphFacts> after;
    /** Old paragraphs that may have gone, with all that they held. */
    private final Set<Integer> deletable = new HashSet<>();

    SurvivalCheck(
            Reading reading, Function<Paragraph, ParagraphFacts> before, Function<Paragraph, ParagraphFacts> after) {
        this.reading = reading;
        this.stretch = reading.stretch();
        this.before = before;
        this.after = after;
        findDeletable();
    }

    /** What stands at the edge of a stretch can slip into a neighbour, so those are counted on both sides. */
    void run(List<Paragraph> neighboursBefore, List<Paragraph> neighboursAfter) throws Discrepancy {
        List<Paragraph> old =
                Stream.concat(stretch.old().stream(), neighboursBefore.stream()).toList();
        List<Paragraph> now =
                Stream.concat(reading.now(), neighboursAfter.stream()).toList();
        checkAnchors(old, now);
        checkObjects(old, now);
        checkDeletions(old, now);
        for (Reading.Found found : reading.paragraphs()) {
            checkMarks(found);
        }
        long untouched = stretch.old().stream()
                .filter(it ->
                        Letters.typed(it).isEmpty() && stretch.touching(it).isEmpty())
                .count();
        if (reading.now().filter(it -> Letters.typed(it).isEmpty()).count() < untouched) {
            throw new Discrepancy("an empty paragraph beside the text would be lost");
        }
    }

    /** The emphasis, the links and the changes of a paragraph whose text stays. */
    static void checkNeighbour(ParagraphFacts was, Paragraph old, ParagraphFacts is, Paragraph now) throws Discrepancy {
        Map<String, StringBuilder> wanted = new HashMap<>();
        was.spans().forEach(span -> add(wanted, span.mark(), Letters.typed(old, span.from(), span.to())));
        requireMarks(wanted, is, now);
    }

    /** A paragraph stays if some of its words are outside the request, if its words were sent back, or if it was only reworded. */
    private void findDeletable() {
        Map<String, Long> textsNow = count(reading.now().map(Letters::typed));
        Map<String, Long> textsBefore = count(stretch.old().stream().map(Letters::typed));
        Set<Integer> partlyKept = stretch.pieces().stream()
                .flatMap(piece -> piece instanceof Piece.Kept kept
                        ? Stream.of(kept.slice().paragraph().index())
                        : Stream.empty())
                .collect(Collectors.toSet());
        Set<Long> reworded = reading.keepsItsCount()
                ? Reading.withWords(reading.now())
                        .filter(it -> !textsBefore.containsKey(Letters.typed(it)))
                        .map(it -> it.content().key())
                        .collect(Collectors.toSet())
                : Set.of();
        for (Paragraph old : stretch.old()) {
            String text = Letters.typed(old);
            boolean stays = partlyKept.contains(old.index())
                    || (!text.isEmpty() && textsNow.getOrDefault(text, 0L) >= textsBefore.getOrDefault(text, 0L))
                    || reworded.contains(old.content().key())
                    || rewritesOf(old)
                            .noneMatch(it -> it.fit() != Intent.Fit.INLINE
                                    || it.paragraphs().isEmpty());
            if (!stays) {
                deletable.add(old.index());
            }
        }
    }

    private void checkAnchors(List<Paragraph> old, List<Paragraph> now) throws Discrepancy {
        Set<String> present =
                now.stream().flatMap(it -> after.apply(it).anchors().stream()).collect(Collectors.toSet());
        Optional<String> lost = old.stream()
                .filter(it -> !deletable.contains(it.index()))
                .flatMap(it -> before.apply(it).anchors().stream())
                .filter(anchor -> !present.contains(anchor))
                .findFirst();
        if (lost.isPresent()) {
            throw new Discrepancy(lost.get() + " would be lost");
        }
        if (made().anyMatch(it ->
                it instanceof NewObject.Bookmark mark && !present.contains(ParagraphFacts.bookmark(mark.name())))) {
            throw new Discrepancy("a new bookmark would not be at its place");
        }
        if (made().anyMatch(NewObject.Divider.PAGE_BREAK::equals)
                && now.stream().noneMatch(it -> it.content().placement().startsPage())) {
            throw new Discrepancy("the page break would be missing");
        }
        for (Intent intent : stretch.intents()) {
            if (intent instanceof Intent.Annotate note
                    && !note.text().isEmpty()
                    && !present.contains(ParagraphFacts.comment(note.text()))) {
                throw new Discrepancy("the comment would not be at its place");
            }
        }
    }

    private void checkObjects(List<Paragraph> old, List<Paragraph> now) throws Discrepancy {
        Set<Long> named = keys(Intent.ObjectFates::named);
        Set<Long> free = keys(Intent.ObjectFates::removed);
        free.addAll(keys(Intent.ObjectFates::spelled));
        List<String> needed = new ArrayList<>();
        for (Paragraph paragraph : old) {
            List<InlineObject> objects = paragraph.content().objects();
            for (int i = 0; i < objects.size(); i++) {
                long key = objects.get(i).key();
                if (named.contains(key) || !(free.contains(key) || deletable.contains(paragraph.index()))) {
                    needed.add(before.apply(paragraph).objects().get(i));
                }
            }
        }
        made().flatMap(it -> it.type().stream()).map(ParagraphFacts::nameOf).forEach(needed::add);
        Map<String, Long> present = count(now.stream().flatMap(it -> after.apply(it).objects().stream()));
        for (Map.Entry<String, Long> kind : count(needed.stream()).entrySet()) {
            if (present.getOrDefault(kind.getKey(), 0L) < kind.getValue()) {
                throw new Discrepancy(kind.getKey() + " would be lost");
            }
        }
    }

    private void checkDeletions(List<Paragraph> old, List<Paragraph> now) throws Discrepancy {
        Map<String, StringBuilder> present = deletions(now.stream(), after);
        for (Map.Entry<String, StringBuilder> change : deletions(
                        old.stream().filter(it -> !deletable.contains(it.index())), before)
                .entrySet()) {
            if (!Letters.cover(present.getOrDefault(change.getKey(), new StringBuilder()), change.getValue())) {
                throw new Discrepancy(change.getKey() + " would be lost");
            }
        }
    }

    /** Old words keep their marks, and new ones have those that were sent. */
    private void checkMarks(Reading.Found found) throws Discrepancy {
        Map<String, StringBuilder> wanted = new HashMap<>();
        for (Piece piece : found.pieces()) {
            if (piece instanceof Piece.New fresh) {
                fresh.sent().marked().forEach((mark, words) -> add(wanted, mark, Letters.typed(words)));
            } else if (piece instanceof Piece.Kept kept) {
                Paragraph old = kept.slice().paragraph();
                boolean restyled = stretch.touching(old).stream()
                        .anyMatch(it -> it instanceof Intent.Restyle || it instanceof Intent.Reshape);
                AtomRange atoms = wholeWords(kept.slice());
                before.apply(old).spans().stream()
                        .filter(span -> span.isChange() || !restyled)
                        .forEach(span -> add(
                                wanted,
                                span.mark(),
                                Letters.typed(
                                        old, Math.max(span.from(), atoms.start()), Math.min(span.to(), atoms.end()))));
            }
        }
        requireMarks(wanted, after.apply(found.paragraph()), found.paragraph());
    }

    private static void requireMarks(Map<String, StringBuilder> wanted, ParagraphFacts facts, Paragraph now)
            throws Discrepancy {
        Map<String, StringBuilder> present = new HashMap<>();
        facts.spans().stream().filter(span -> wanted.containsKey(span.mark())).forEach(span -> {
            Range shown = now.rangeOf(span.from(), span.to());
            String text = now.text();
            int from = text.offsetByCodePoints(0, shown.start() - now.start());
            add(present, span.mark(), Letters.of(text.substring(from, text.offsetByCodePoints(from, shown.length()))));
        });
        for (Map.Entry<String, StringBuilder> mark : wanted.entrySet()) {
            if (!Letters.cover(present.getOrDefault(mark.getKey(), new StringBuilder()), mark.getValue())) {
                throw new Discrepancy(mark.getKey() + " would be missing", now);
            }
        }
    }

    /** A change within a word is made as a change of the word. */
    private static AtomRange wholeWords(Slice slice) {
        int[] points = slice.paragraph().content().atoms().codePoints().toArray();
        int from = slice.atoms().start();
        int to = slice.atoms().end();
        while (from < to && Words.splitsWord(points, from)) {
            from++;
        }
        while (from < to && Words.splitsWord(points, to)) {
            to--;
        }
        return new AtomRange(from, to);
    }

    private Stream<NewObject> made() {
        return stretch.rewrites().flatMap(it -> it.objects().made().stream());
    }

    private Stream<Intent.Rewrite> rewritesOf(Paragraph old) {
        return stretch.touching(old).stream()
                .filter(Intent.Rewrite.class::isInstance)
                .map(Intent.Rewrite.class::cast);
    }

    private Set<Long> keys(Function<Intent.ObjectFates, Set<Long>> which) {
        return stretch.rewrites()
                .flatMap(it -> which.apply(it.objects()).stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Map<String, StringBuilder> deletions(
            Stream<Paragraph> paragraphs, Function<Paragraph, ParagraphFacts> facts) {
        Map<String, StringBuilder> words = new HashMap<>();
        paragraphs
                .flatMap(it -> facts.apply(it).spans().stream())
                .forEach(span -> add(words, span.mark(), span.unseen()));
        return words;
    }

    private static void add(Map<String, StringBuilder> words, String mark, String more) {
        if (!more.isEmpty()) {
            words.computeIfAbsent(mark, unused -> new StringBuilder()).append(more);
        }
    }

    private static Map<String, Long> count(Stream<String> names) {
        return names.collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }
}
