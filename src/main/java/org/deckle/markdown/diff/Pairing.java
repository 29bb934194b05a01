package org.deckle.markdown.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.text.Chain;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;

/** Pairs the spans, links and objects of an old and a new text, and finds those that can stay where they are. */
final class Pairing {
    // What it is worth to leave a thing in place, counted in words that would have to be retyped for it.
    private static final int IMMOVABLE = 100_000;
    private static final int OBJECT = 12;
    private static final int COMMENT_EDGE = 10;
    private static final int FIELD = 8;
    private static final int MARKED_WORD = 6;
    private static final int LINK_EDGE = 2;
    private static final int SPAN_EDGE = 1;

    /** A place that is the same in both texts: an object, with a width of 1, or a position between atoms. */
    record Anchor(int before, int after, int width) {}

    /** A word only votes on which anchors to keep. */
    private record Candidate(Anchor anchor, int weight, boolean word) {}

    private record Stretches(AtomRange before, AtomRange after) {}

    private final List<SourceAtom> old;
    private final List<Atom> fresh;
    private final DiffContext planning;
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Anchor> anchors;
    private final Set<String> missingSpans = new HashSet<>();
    private final Set<Long> movedComments = new HashSet<>();

    /** The words are those that the texts have in common. They are all kept unless most of the text changes. */
    Pairing(List<SourceAtom> old, List<Atom> fresh, List<Anchor> words, boolean mostChange, DiffContext planning) {
        this.old = old;
        this.fresh = fresh;
        this.planning = planning;
        addObjects();
        List<Stretches> spans = pairSpans();
        spans.forEach(pair -> addEdges(pair, spanWeight(old.get(pair.before.start()))));
        pairLinks().forEach(pair -> addEdges(pair, LINK_EDGE));
        addMarkedWords();
        addStyledEmphasis();
        if (!mostChange) {
            words.forEach(word -> candidates.add(new Candidate(word, 1, true)));
        }
        candidates.sort(Comparator.<Candidate>comparingInt(it -> 2 * it.anchor.before + it.anchor.width)
                .thenComparingInt(it -> it.anchor.after));
        anchors = Chain.heaviest(candidates, it -> 2 * it.anchor.after + it.anchor.width, Candidate::weight).stream()
                .filter(candidate -> !candidate.word)
                .map(Candidate::anchor)
                .distinct()
                .toList();
        spans.stream().filter(pair -> !anchors.containsAll(edges(pair))).forEach(this::move);
    }

    List<Anchor> anchors() {
        return anchors;
    }

    /** Whether the span's tag was left out, so that the span stays with its words. */
    boolean isMissing(String span) {
        return missingSpans.contains(span);
    }

    Set<Long> movedComments() {
        return movedComments;
    }

    private void addObjects() {
        Map<String, Integer> written = new HashMap<>();
        for (int j = 0; j < fresh.size(); j++) {
            written.put(fresh.get(j).id(), j);
        }
        for (int i = 0; i < old.size(); i++) {
            InlineObject item = old.get(i).item();
            Integer j = written.get(old.get(i).atom().id());
            if (item != null && !old.get(i).locked() && j != null) {
                int weight = switch (item.mobility()) {
                    case FIXED -> IMMOVABLE;
                    case FLOATING -> SPAN_EDGE;
                    case MOVABLE -> item.type() == InlineObject.Type.FIELD ? FIELD : OBJECT;
                };
                candidates.add(new Candidate(new Anchor(i, j, 1), weight, false));
            }
        }
    }

    private List<Stretches> pairSpans() {
        List<Atom> shown = SourceAtom.atoms(old);
        List<AtomRange> before = stretches(shown, Marks::span);
        List<AtomRange> after = stretches(fresh, Marks::span);
        List<Stretches> pairs = new ArrayList<>();
        pair(before, after, (atoms, at) -> List.of(at.marks().span(), Atoms.text(atoms)), pairs);
        pair(before, after, (atoms, at) -> at.marks().span(), pairs);
        pair(before, after, (atoms, at) -> planning.span(at.marks()).map(Ids.Span::look), pairs);
        for (AtomRange left : before) {
            SourceAtom first = old.get(left.start());
            String span = first.marks().span();
            if (planning.isRemoved(span)) {
                if (holdsMoreThanFormatting(first)) {
                    planning.note(TagSyntax.written(span) + " marks a comment or a form control, which stays.");
                }
            } else if (!planning.hasMoved(span)
                    || pairs.stream().anyMatch(pair -> spanOf(pair).equals(span))) {
                missingSpans.add(span);
            }
        }
        for (AtomRange arrival : after) {
            planning.span(fresh.get(arrival.start()).marks())
                    .ifPresent(span -> span.look().comments().stream()
                            .filter(comment -> planning.holdsComment(comment)
                                    && planning.hasMoved(
                                            fresh.get(arrival.start()).marks().span())
                                    && old.stream()
                                            .noneMatch(
                                                    it -> it.look().comments().contains(comment)))
                            .forEach(movedComments::add));
        }
        return pairs;
    }

    private List<Stretches> pairLinks() {
        List<AtomRange> before = stretches(SourceAtom.atoms(old), Marks::link);
        List<AtomRange> after = stretches(fresh, Marks::link);
        List<Stretches> pairs = new ArrayList<>();
        pair(before, after, (atoms, at) -> List.of(at.marks().link(), Atoms.text(atoms)), pairs);
        pair(before, after, (atoms, at) -> at.marks().link(), pairs);
        return pairs;
    }

    /** Takes the stretches with equal keys out of both lists, in order. */
    private void pair(
            List<AtomRange> before,
            List<AtomRange> after,
            BiFunction<List<Atom>, Atom, Object> key,
            List<Stretches> pairs) {
        Map<Object, Deque<AtomRange>> waiting = new HashMap<>();
        for (AtomRange range : after) {
            List<Atom> atoms = fresh.subList(range.start(), range.end());
            waiting.computeIfAbsent(key.apply(atoms, atoms.get(0)), unused -> new ArrayDeque<>())
                    .add(range);
        }
        for (AtomRange range : List.copyOf(before)) {
            List<Atom> atoms = SourceAtom.atoms(old.subList(range.start(), range.end()));
            Deque<AtomRange> partners = waiting.get(key.apply(atoms, atoms.get(0)));
            if (partners != null && !partners.isEmpty()) {
                AtomRange partner = partners.remove();
                pairs.add(new Stretches(range, partner));
                before.remove(range);
                after.remove(partner);
            }
        }
    }

    /** Emphasis that starts or ends at a seam may be a character style, which is best kept where it is. */
    private void addStyledEmphasis() {
        Function<Marks, String> emphasis =
                marks -> marks.emphasis().stream().sorted().map(Emphasis::name).collect(Collectors.joining());
        List<AtomRange> before = stretches(SourceAtom.atoms(old), emphasis);
        List<AtomRange> after = stretches(fresh, emphasis);
        for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
            AtomRange was = before.get(i);
            boolean atSeam = old.get(was.start()).seam()
                    || (was.end() < old.size() && old.get(was.end()).seam());
            if (atSeam
                    && old.get(was.start())
                            .marks()
                            .emphasis()
                            .equals(fresh.get(after.get(i).start()).marks().emphasis())) {
                addEdges(new Stretches(was, after.get(i)), SPAN_EDGE);
            }
        }
    }

    /** Words under an unseen mark take it along if they turn up once in the new text. */
    private void addMarkedWords() {
        String text = Atoms.text(fresh, tag -> String.valueOf(InlineObject.PLACEHOLDER));
        for (AtomRange range : Atoms.stretches(
                old.size(), i -> old.get(i).run().marked() ? old.get(i).run().ruby() : null)) {
            List<Atom> atoms = SourceAtom.atoms(old.subList(range.start(), range.end()));
            String words = Atoms.text(atoms, tag -> String.valueOf(InlineObject.PLACEHOLDER));
            int at = text.indexOf(words);
            if (at < 0 || at != text.lastIndexOf(words) || range.length() == old.size()) {
                continue;
            }
            AtomRange found = new AtomRange(text.codePointCount(0, at), text.codePointCount(0, at) + range.length());
            int[] points = Atoms.points(fresh);
            if (!Words.splitsWord(points, found.start()) && !Words.splitsWord(points, found.end())) {
                addEdges(new Stretches(range, found), MARKED_WORD);
            }
        }
    }

    private void addEdges(Stretches pair, int weight) {
        edges(pair).forEach(edge -> candidates.add(new Candidate(edge, weight, false)));
    }

    private static List<Anchor> edges(Stretches pair) {
        return List.of(
                new Anchor(pair.before.start(), pair.after.start(), 0),
                new Anchor(pair.before.end(), pair.after.end(), 0));
    }

    private void move(Stretches pair) {
        SourceAtom first = old.get(pair.before.start());
        if (first.look().control() != first.base().control()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    TagSyntax.written(spanOf(pair))
                            + " is a form control, which cannot change places with another control "
                            + "or object. Reword the text so that they keep their order.");
        }
        first.look().comments().stream()
                .filter(comment -> !first.base().comments().contains(comment))
                .forEach(movedComments::add);
    }

    private String spanOf(Stretches pair) {
        return old.get(pair.before.start()).marks().span();
    }

    private static int spanWeight(SourceAtom first) {
        if (first.look().control() != first.base().control()) {
            return IMMOVABLE;
        }
        return holdsMoreThanFormatting(first) ? COMMENT_EDGE : SPAN_EDGE;
    }

    private static boolean holdsMoreThanFormatting(SourceAtom placed) {
        return placed.look().control() != placed.base().control()
                || !placed.look().comments().equals(placed.base().comments());
    }

    private static List<AtomRange> stretches(List<Atom> atoms, Function<Marks, String> mark) {
        return Atoms.stretches(atoms.size(), i -> {
            String value = mark.apply(atoms.get(i).marks());
            return value.isEmpty() ? null : value;
        });
    }
}
