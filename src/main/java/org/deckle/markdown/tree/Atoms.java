package org.deckle.markdown.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.deckle.document.snapshot.AtomRange;
import org.jspecify.annotations.Nullable;

/** Functions on the atoms of a paragraph. */
public final class Atoms {
    private Atoms() {}

    /** Gives spaces and objects the marks of the words on both sides, so that equal-looking text is equal. */
    public static List<Atom> normalise(List<Atom> atoms) {
        List<Atom> normal = new ArrayList<>(atoms);
        for (int start = 0; start < atoms.size(); start++) {
            if (!atoms.get(start).isNeutral()) {
                continue;
            }
            int end = start;
            while (end < atoms.size() && atoms.get(end).isNeutral()) {
                end++;
            }
            Marks left = start == 0 ? Marks.NONE : atoms.get(start - 1).marks();
            Marks right = end == atoms.size() ? Marks.NONE : atoms.get(end).marks();
            for (; start < end; start++) {
                normal.set(
                        start,
                        atoms.get(start).with(between(left, atoms.get(start).marks(), right)));
            }
        }
        return normal;
    }

    public static List<Atom> trim(List<Atom> atoms) {
        AtomRange kept = withoutEdgeSpace(atoms);
        return atoms.subList(kept.start(), kept.end());
    }

    public static AtomRange withoutEdgeSpace(List<Atom> atoms) {
        int from = 0;
        int to = atoms.size();
        while (to > from && atoms.get(to - 1).isSpace()) {
            to--;
        }
        while (from < to && atoms.get(from).isSpace()) {
            from++;
        }
        return new AtomRange(from, to);
    }

    public static int[] points(List<Atom> atoms) {
        int[] points = new int[atoms.size()];
        Arrays.setAll(points, i -> atoms.get(i).point());
        return points;
    }

    /** The characters, with what the function gives for each object. */
    public static String text(List<Atom> atoms, Function<Tag, String> object) {
        StringBuilder text = new StringBuilder();
        for (Atom atom : atoms) {
            Tag tag = atom.tag();
            if (tag == null) {
                text.appendCodePoint(atom.point());
            } else {
                text.append(object.apply(tag));
            }
        }
        return text.toString();
    }

    public static String text(List<Atom> atoms) {
        return text(atoms, tag -> "");
    }

    /** Whether they are the same but for the hints of objects. */
    public static boolean same(List<Atom> a, List<Atom> b) {
        if (a.size() != b.size()) {
            return false;
        }
        for (int i = 0; i < a.size(); i++) {
            Atom one = a.get(i);
            Atom other = b.get(i);
            if (one.point() != other.point()
                    || !one.marks().equals(other.marks())
                    || !one.id().equals(other.id())) {
                return false;
            }
        }
        return true;
    }

    /** The longest stretches over which the function gives one value, leaving out those where it gives none. */
    public static <T> List<AtomRange> stretches(int size, IntFunction<@Nullable T> value) {
        List<AtomRange> stretches = new ArrayList<>();
        for (int start = 0, end = 1; start < size; start = end++) {
            T first = value.apply(start);
            while (end < size && Objects.equals(first, value.apply(end))) {
                end++;
            }
            if (first != null) {
                stretches.add(new AtomRange(start, end));
            }
        }
        return stretches;
    }

    private static Marks between(Marks left, Marks own, Marks right) {
        if (left.equals(own) && right.equals(own)) {
            return own;
        }
        return new Marks(
                EmphasisSets.common(left.emphasis(), right.emphasis()),
                left.link().equals(own.link()) && right.link().equals(own.link()) ? own.link() : "",
                left.span().equals(right.span()) ? left.span() : "");
    }
}
