package org.deckle.document.snapshot;

/**
 * A stretch of atoms, counted from the first of those at hand, with an exclusive end. A character is one atom, and so
 * is an object, however many offsets it takes.
 */
public record AtomRange(int start, int end) {
    public AtomRange {
        if (start < 0 || end < start) {
            throw new IllegalArgumentException("Not a range of atoms: " + start + " to " + end);
        }
    }

    public static AtomRange at(int atom) {
        return new AtomRange(atom, atom);
    }

    public int length() {
        return end - start;
    }

    public boolean isEmpty() {
        return start == end;
    }

    public boolean contains(AtomRange other) {
        return start <= other.start && other.end <= end;
    }

    /** The nearest thing to this range that lies within the bounds. */
    public AtomRange within(AtomRange bounds) {
        int from = Math.min(Math.max(start, bounds.start), bounds.end);
        return new AtomRange(from, Math.max(from, Math.min(end, bounds.end)));
    }
}
