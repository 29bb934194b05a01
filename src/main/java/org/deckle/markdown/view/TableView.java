package org.deckle.markdown.view;

import java.util.List;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Table;
import org.deckle.markdown.tree.Block;

/** The rows of a table that a range touches. */
public record TableView(Table table, List<RowView> rows, boolean whole) implements View {
    /** Cells outside the range have no views, and show as empty. */
    public record RowView(int index, List<CellView> cells, boolean whole) {
        public List<Block.Cell> blocks() {
            return cells.stream()
                    .map(view -> new Block.Cell(View.blocks(view.views), view.cell.columnSpan(), view.cell.rowSpan()))
                    .toList();
        }
    }

    public record CellView(Table.Cell cell, List<View> views) {}

    @Override
    public Block.Grid block() {
        return new Block.Grid(rows.stream().map(RowView::blocks).toList());
    }

    @Override
    public Node node() {
        return table;
    }
}
