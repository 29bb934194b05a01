package org.deckle.markdown.tree;

/** Neighbouring blocks, or rows of a table, by their positions, with an exclusive end. */
public record BlockRange(int start, int end) {
    public BlockRange {
        if (start < 0 || end < start) {
            throw new IllegalArgumentException("Not a range of blocks: " + start + " to " + end);
        }
    }

    public static BlockRange at(int position) {
        return new BlockRange(position, position);
    }

    public int length() {
        return end - start;
    }

    public boolean isEmpty() {
        return start == end;
    }
}
