package org.deckle.markdown;

import java.util.List;
import org.deckle.document.Node;
import org.deckle.document.Table;

/** The rows of a table that a range touches. */
record TableView(Table table, List<RowView> rows, boolean whole) implements View {
    /** Cells outside the range have no views, and show as empty. */
    record RowView(int index, List<CellView> cells, boolean whole) {
        List<Block.Cell> blocks() {
            return cells.stream()
                    .map(view -> new Block.Cell(View.blocks(view.views), view.cell.columnSpan(), view.cell.rowSpan()))
                    .toList();
        }
    }

    record CellView(Table.Cell cell, List<View> views) {}

    @Override
    public Block.Grid block() {
        return new Block.Grid(rows.stream().map(RowView::blocks).toList());
    }

    @Override
    public Node node() {
        return table;
    }
}
