package org.deckle.writer.index;

import com.sun.star.table.XTableRows;
import com.sun.star.text.TableColumnSeparator;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.deckle.writer.uno.Uno;

/** Works out how many columns each cell spans. Writer keeps only where each row's borders are. */
final class ColumnSpans {
    /** Borders this close, in ten-thousandths of the table's width, are one border. */
    private static final int TOLERANCE = 30;

    private ColumnSpans() {}

    static List<IndexNode.Row> of(XTextTable table, List<IndexNode.Row> rows) {
        if (rows.stream().mapToInt(row -> row.cells().size()).distinct().count() == 1) {
            return rows;
        }
        XTableRows all = table.getRows();
        List<List<Integer>> borders = rows.stream()
                .map(row -> borders(Uno.call(() -> all.getByIndex(row.index()))))
                .toList();
        TreeSet<Integer> grid = new TreeSet<>();
        borders.stream()
                .flatMap(List::stream)
                .filter(at -> grid.subSet(at - TOLERANCE, at + TOLERANCE).isEmpty())
                .forEachOrdered(grid::add);
        List<IndexNode.Row> spanned = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<Integer> own = borders.get(i);
            spanned.add(new IndexNode.Row(
                    rows.get(i).index(),
                    rows.get(i).cells().stream()
                            .map(cell -> spanned(cell, own, grid))
                            .toList()));
        }
        return spanned;
    }

    private static IndexNode.Cell spanned(IndexNode.Cell cell, List<Integer> borders, SortedSet<Integer> grid) {
        int column = cell.name().matches("[A-Z]\\d+") ? cell.name().charAt(0) - 'A' : borders.size();
        if (column + 1 >= borders.size()) {
            return cell;
        }
        int span = grid.subSet(borders.get(column) + TOLERANCE, borders.get(column + 1) + TOLERANCE)
                .size();
        return new IndexNode.Cell(cell.name(), cell.parts(), Math.max(1, span), cell.rowSpan());
    }

    private static List<Integer> borders(Object row) {
        List<Integer> borders = new ArrayList<>(List.of(0, 10_000));
        if (Uno.get(row, "TableColumnSeparators") instanceof TableColumnSeparator[] separators) {
            Stream.of(separators).filter(it -> it.IsVisible).forEach(it -> borders.add((int) it.Position));
        }
        Collections.sort(borders);
        return borders;
    }
}
