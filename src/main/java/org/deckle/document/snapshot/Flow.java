package org.deckle.document.snapshot;

import java.util.List;

/** Paragraphs and tables that follow one another: all of a story, or of a cell. It is never empty. */
public record Flow(int number, List<Node> nodes) {
    public Range range() {
        return new Range(
                nodes.get(0).range().start(),
                nodes.get(nodes.size() - 1).range().end());
    }

    /** The position of the node that holds the offset, or of the nearest one. */
    public int indexAt(int offset) {
        return Snapshot.lastStartingBy(nodes, node -> node.range().start(), offset);
    }
}
