package org.deckle.document.edit;

import java.util.List;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;

/**
 * One change to a snapshot. Paragraphs, tables and rows are named by their index, and places within a paragraph by
 * atoms. A list of edits is in reading order, and all of them refer to the snapshot as it was before the first.
 */
public sealed interface Edit {
    /**
     * Replaces atoms, or inserts where {@code from} equals {@code to}.
     *
     * @param inside the comments and the control that an insertion belongs in, where one of them starts or ends there
     */
    record Replace(int paragraph, int from, int to, List<NewInline> content, SpanStyle inside) implements Edit {}

    record Emphasise(int paragraph, int from, int to, Emphasis emphasis, boolean on) implements Edit {}

    /** Removes the paragraph's end. */
    record Join(int paragraph) implements Edit {}

    record Reshape(int paragraph, ParagraphSpec shape) implements Edit {}

    record Insert(Side side, int index, List<NewBlock> blocks) implements Edit {}

    record Delete(int paragraph) implements Edit {}

    /** Adds rows before the given one, or at the end if there is no such row. */
    record InsertRows(int table, int row, List<NewBlock.Cells> rows) implements Edit {}

    record DeleteRow(int table, int row) implements Edit {}

    record DeleteTable(int table) implements Edit {}

    /** The story that the edit changes. */
    default Story story(Snapshot snapshot) {
        int offset = Splice.of(snapshot, this).range().start();
        // What is added at the very end of a story has the offset of the next one.
        boolean after = (this instanceof Insert insert && !insert.side.isBefore())
                || (this instanceof InsertRows rows && rows.row > 0);
        return snapshot.storyAt(after ? offset - 1 : offset);
    }

    /** Where new blocks go, and so what an insertion's index counts. */
    enum Side {
        BEFORE_PARAGRAPH,
        AFTER_PARAGRAPH,
        BEFORE_TABLE,
        AFTER_TABLE;

        public boolean isBefore() {
            return this == BEFORE_PARAGRAPH || this == BEFORE_TABLE;
        }

        public Node neighbour(Snapshot snapshot, int index) {
            return this == BEFORE_TABLE || this == AFTER_TABLE
                    ? snapshot.tables().get(index)
                    : snapshot.paragraphs().get(index);
        }
    }
}
