package org.deckle.markdown.view;

import java.util.ArrayDeque;
import java.util.Deque;
import org.deckle.document.snapshot.Role;
import org.deckle.markdown.tree.Block;

/** Markdown nests by one step at a time, from the margin, whatever the levels in the document. */
public final class ListDepths {
    private final Deque<Integer> openLevels = new ArrayDeque<>();

    /** The next paragraph's block, at the depth that it is shown at. */
    public Block.Text nested(Block.Text block, Role role) {
        if (!block.kind().isListItem()) {
            close();
            return block;
        }
        while (!openLevels.isEmpty() && openLevels.getFirst() >= role.level()) {
            openLevels.pop();
        }
        openLevels.push(role.level());
        return new Block.Text(block.kind(), openLevels.size() - 1, block.number(), block.atoms());
    }

    public void close() {
        openLevels.clear();
    }
}
