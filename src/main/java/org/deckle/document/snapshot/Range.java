package org.deckle.document.snapshot;

/** A stretch of the offset space, in code points, with an exclusive end. */
public record Range(int start, int end) {
    public Range {
        if (start < 0 || end < start) {
            throw new IllegalArgumentException("Not a range: " + start + " to " + end);
        }
    }

    public static Range at(int offset) {
        return new Range(offset, offset);
    }

    public int length() {
        return end - start;
    }

    public boolean isEmpty() {
        return start == end;
    }

    public boolean contains(Range other) {
        return start <= other.start && other.end <= end;
    }

    /** Whether the two share text, or one is a point strictly inside the other. */
    public boolean overlaps(Range other) {
        return start < other.end && other.start < end;
    }

    /** The nearest thing to this range that lies within the bounds. */
    public Range within(Range bounds) {
        int from = Math.min(Math.max(start, bounds.start), bounds.end);
        return new Range(from, Math.max(from, Math.min(end, bounds.end)));
    }

    /** What lies between this range and a later one. */
    public Range gapTo(Range later) {
        return new Range(/* start= */ end, /* end= */ later.start);
    }
}
