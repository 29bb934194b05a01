package org.deckle.document.snapshot;

import java.util.List;

/**
 * A table in its place.
 *
 * @param index its number among the tables of the snapshot, in the order in which they start
 * @param rowsIndependent whether no cell reaches across rows, so that rows can come and go
 */
public record Table(int index, Range range, int flow, List<Row> rows, boolean rowsIndependent) implements Node {
    /** Whether it is a plain grid, with no merged cells. */
    public boolean isRegular() {
        return rows.stream()
                .allMatch(row -> row.cells.size() == rows.get(0).cells.size()
                        && row.cells.stream().allMatch(cell -> cell.columnSpan == 1 && cell.rowSpan == 1));
    }

    public record Row(List<Cell> cells) {
        public Range range() {
            return new Range(
                    cells.get(0).flow().range().start(),
                    cells.get(cells.size() - 1).flow().range().end());
        }
    }

    public record Cell(Flow flow, int columnSpan, int rowSpan) {}
}
