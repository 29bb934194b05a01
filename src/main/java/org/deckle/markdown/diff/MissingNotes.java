package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.text.Words;

/** A note whose marker is missing stays with the words before it, where those have changed places with others. */
final class MissingNotes {

    /** Words and signs. */
    private static final int CONTEXT = 3;

    private MissingNotes() {}

    /** Puts such markers back among the new atoms. */
    static void restore(List<SourceAtom> old, List<Atom> fresh, DiffContext planning) {
        List<Integer> missing = IntStream.range(0, old.size())
                .filter(i -> isMissing(old.get(i), planning))
                .boxed()
                .toList();
        if (missing.isEmpty()) {
            return;
        }
        int[] before = Atoms.points(SourceAtom.atoms(old));
        int[] after = Atoms.points(fresh);
        List<Pairing.Anchor> common = new WordDiff(old, fresh, planning).commonWords();
        NavigableMap<Integer, List<Atom>> places = new TreeMap<>();
        for (int at : missing) {
            wordsBefore(before, at).ifPresent(words -> {
                List<Integer> found = occurrences(before, words, after);
                if (found.size() == 1
                        && occurrences(before, words, before).size() == 1
                        && common.stream()
                                .noneMatch(it -> it.before() >= words.start()
                                        && it.before() < words.end()
                                        && it.after() - it.before() == found.get(0) - words.start())) {
                    places.computeIfAbsent(found.get(0) + words.length(), unused -> new ArrayList<>())
                            .add(old.get(at).atom());
                    planning.restore(old.get(at).atom().id());
                }
            });
        }
        places.descendingMap().forEach(fresh::addAll);
    }

    private static boolean isMissing(SourceAtom placed, DiffContext planning) {
        InlineObject item = placed.item();
        String id = placed.atom().id();
        return item != null
                && item.type() == InlineObject.Type.NOTE
                && item.mobility() == InlineObject.Mobility.MOVABLE
                && !placed.locked()
                && !planning.isWritten(id)
                && !planning.isRemoved(id);
    }

    /** Other markers straight before it do not count. */
    private static Optional<AtomRange> wordsBefore(int[] points, int marker) {
        int end = marker;
        while (end > 0 && points[end - 1] == InlineObject.PLACEHOLDER) {
            end--;
        }
        List<AtomRange> tokens = Words.tokens(points, 0, end);
        return tokens.size() < CONTEXT
                ? Optional.empty()
                : Optional.of(new AtomRange(tokens.get(tokens.size() - CONTEXT).start(), end));
    }

    private static List<Integer> occurrences(int[] source, AtomRange words, int[] text) {
        return IntStream.rangeClosed(0, text.length - words.length())
                .filter(at -> Arrays.equals(source, words.start(), words.end(), text, at, at + words.length())
                        && Words.canEndAt(text, at + words.length()))
                .boxed()
                .toList();
    }
}
