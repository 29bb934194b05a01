package org.deckle.markdown.input;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.Tag;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.markdown.view.View;
import org.deckle.markdown.view.Viewer;
import org.deckle.text.Folding;
import org.deckle.text.Words;

/**
 * Markdown in which words that repeat what an object shows have become that object.
 *
 * @param leftOut the fields and citations that it has neither as tags nor as words, by their ids
 */
public record ShownObjects(ParsedMarkdown draft, Map<String, InlineObject> leftOut) {
    private static final int CONTEXT = 30;
    /** Characters, of an object's text or around it, that make it more than chance. */
    private static final int CONVINCING = 4;

    private static final int MOST_COMPARISONS = 100_000;

    /** A place in the old text and one in the new that read the same, and how much around them does too. */
    private record Match(int before, int after, int context, int distance) {}

    /** The words are what it shows, without the spaces at its ends, which Markdown can drop. */
    private record Placed(String id, InlineObject object, String words) {
        int spacesBefore() {
            return flat(object.shown()).indexOf(words);
        }

        int spacesAfter() {
            return object.length() - spacesBefore() - words.length();
        }
    }

    /** The ids in {@code remove} are those of objects that are to go, whatever the words. */
    public static ShownObjects in(ParsedMarkdown draft, Viewer viewer, Range range, Set<String> remove) {
        if (range.isEmpty()
                || viewer.snapshot().paragraphsIn(range).stream()
                        .flatMap(paragraph -> paragraph.content().objects().stream())
                        .allMatch(object -> object.shown().isBlank())) {
            return new ShownObjects(draft, Map.of());
        }
        Set<String> written = ParsedMarkdown.tags(draft.page()).collect(Collectors.toSet());
        List<ParagraphView> views =
                View.paragraphs(viewer.passage(Extent.of(range)).main()).toList();
        var old = new StringBuilder();
        NavigableMap<Integer, Placed> objects = new TreeMap<>();
        for (ParagraphView view : views) {
            for (SourceAtom atom : view.placed()) {
                InlineObject object = atom.item();
                String id = atom.atom().id();
                if (object == null
                        || atom.locked()
                        || Words.isBlank(object.shown())
                        || written.contains(id)
                        || remove.contains(id)
                        || view.paragraph().lock() != Protection.NONE) {
                    old.append(flat(atom.atom().point()));
                } else {
                    var placed = new Placed(id, object, flat(object.shown()).strip());
                    objects.put(old.length() + placed.spacesBefore(), placed);
                    old.append(flat(object.shown()));
                }
            }
            old.append('\n');
        }
        var fresh = new StringBuilder();
        Block.texts(draft.page().blocks()).forEach(text -> {
            text.atoms().forEach(atom -> fresh.append(text.kind() == Kind.CODE ? '\n' : flat(atom.point())));
            fresh.append('\n');
        });
        Map<Integer, Placed> found = find(old.toString(), objects, fresh.toString(), views.size() > 1);
        Map<String, InlineObject> leftOut = new LinkedHashMap<>();
        objects.values().stream()
                .filter(it ->
                        it.object.type() == InlineObject.Type.FIELD || it.object.type() == InlineObject.Type.CITATION)
                .forEach(it -> leftOut.put(it.id, it.object));
        found.values().forEach(it -> leftOut.remove(it.id));
        return new ShownObjects(found.isEmpty() ? draft : tagged(draft, found), leftOut);
    }

    /** Where each object stands in the new text. Typed words that read the same compete with it. */
    private static Map<Integer, Placed> find(
            String old, NavigableMap<Integer, Placed> objects, String fresh, boolean needsContext) {
        Map<Integer, Placed> found = new HashMap<>();
        var taken = new BitSet();
        int[] points = fresh.chars().toArray();
        List<String> texts = objects.values().stream()
                .map(Placed::words)
                .distinct()
                .sorted(Comparator.comparingInt(text -> -text.length()))
                .toList();
        int[] oldPoints = old.chars().toArray();
        for (String text : texts) {
            List<Integer> was = places(old, text)
                    .filter(at -> {
                        Map.Entry<Integer, Placed> above = objects.lowerEntry(at + text.length());
                        if (above == null
                                || above.getKey() + above.getValue().words.length() <= at) {
                            return isWholeWords(oldPoints, at, text);
                        }
                        return above.getKey() == at && above.getValue().words.equals(text);
                    })
                    .boxed()
                    .toList();
            List<Integer> now = places(fresh, text)
                    .filter(at -> taken.get(at, at + text.length()).isEmpty())
                    .boxed()
                    .toList();
            Set<Integer> used = new HashSet<>();
            for (Match match : matches(old, was, fresh, now, text.length())) {
                boolean convincing = match.context >= CONVINCING;
                boolean fits = isWholeWords(points, match.after, text)
                        ? convincing || !needsContext || text.length() >= CONVINCING
                        : convincing && !isWholeWords(oldPoints, match.before, text);
                if (fits && taken.get(match.after, match.after + text.length()).isEmpty() && used.add(match.before)) {
                    taken.set(match.after, match.after + text.length());
                    Optional.ofNullable(objects.get(match.before)).ifPresent(it -> found.put(match.after, it));
                }
            }
        }
        return found;
    }

    /** The best first. Where there are too many to compare, they are paired in order, if they come out even. */
    private static List<Match> matches(String old, List<Integer> was, String fresh, List<Integer> now, int length) {
        boolean inOrder = (long) was.size() * now.size() > MOST_COMPARISONS;
        List<Match> matches = new ArrayList<>();
        for (int i = 0; i < was.size() && (!inOrder || was.size() == now.size()); i++) {
            for (int j = inOrder ? i : 0; j < (inOrder ? i + 1 : now.size()); j++) {
                int context = common(old, was.get(i) - 1, fresh, now.get(j) - 1, -1)
                        + common(old, was.get(i) + length, fresh, now.get(j) + length, 1);
                matches.add(new Match(was.get(i), now.get(j), context, Math.abs(i - j)));
            }
        }
        matches.sort(Comparator.comparingInt((Match it) -> -it.context).thenComparingInt(Match::distance));
        return matches;
    }

    /** How many characters beside two places are the same, going one way. Spaces do not count. */
    private static int common(String old, int from, String fresh, int to, int step) {
        int count = 0;
        int before = pastSpaces(old, from, step);
        int after = pastSpaces(fresh, to, step);
        while (count < CONTEXT && old.regionMatches(true, before, fresh, after, 1)) {
            count++;
            before = pastSpaces(old, before + step, step);
            after = pastSpaces(fresh, after + step, step);
        }
        return count;
    }

    private static int pastSpaces(String text, int from, int step) {
        int at = from;
        while (text.startsWith(" ", at)) {
            at += step;
        }
        return at;
    }

    private static ParsedMarkdown tagged(ParsedMarkdown draft, Map<Integer, Placed> found) {
        var offset = new AtomicInteger();
        return draft.withBlocks(Block.map(draft.page().blocks(), text -> {
            int start = offset.getAndAdd(text.atoms().size() + 1);
            List<Atom> atoms = new ArrayList<>();
            int at = 0;
            while (at < text.atoms().size()) {
                Atom atom = text.atoms().get(at);
                Placed object = found.get(start + at);
                if (object == null) {
                    atoms.add(atom);
                    at++;
                    continue;
                }
                for (int left = object.spacesBefore();
                        left > 0
                                && !atoms.isEmpty()
                                && atoms.get(atoms.size() - 1).isSpace();
                        left--) {
                    atoms.remove(atoms.size() - 1);
                }
                atoms.add(Atom.of(new Tag(object.id, "text", object.object.shown()), atom.marks()));
                at += object.words.length();
                for (int left = object.spacesAfter();
                        left > 0
                                && at < text.atoms().size()
                                && text.atoms().get(at).isSpace();
                        left--) {
                    at++;
                }
            }
            return text.with(atoms);
        }));
    }

    private static IntStream places(String text, String words) {
        return IntStream.iterate(text.indexOf(words), at -> at >= 0, at -> text.indexOf(words, at + 1));
    }

    private static boolean isWholeWords(int[] points, int at, String text) {
        return Words.canStartAt(points, at) && Words.canEndAt(points, at + text.length());
    }

    private static String flat(String text) {
        var flat = new StringBuilder();
        text.codePoints().forEach(point -> flat.append(flat(point)));
        return flat.toString();
    }

    /** One char for each atom, so that places carry over. */
    private static char flat(int point) {
        if (!Character.isBmpCodePoint(point)) {
            return Character.lowSurrogate(point);
        }
        String plain = Folding.isTypographic(point) ? Folding.fold(Character.toString(point)) : "";
        return plain.isEmpty() ? (char) point : plain.charAt(0);
    }
}
