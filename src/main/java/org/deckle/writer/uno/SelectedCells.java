package org.deckle.writer.uno;

import com.sun.star.text.XText;
import com.sun.star.text.XTextTable;
import com.sun.star.text.XTextTableCursor;
import com.sun.star.text.XTextViewCursor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A selection of cells, by its corners. Selecting Writer's own object for it crashes 7.4 once the table has gone. */
record SelectedCells(XTextTable table, List<XText> corners) {
    static Optional<SelectedCells> of(XTextTableCursor cells, XTextViewCursor view) {
        return Uno.maybe(XTextTable.class, Uno.get(view, "TextTable"))
                .map(table -> new SelectedCells(
                        table,
                        Stream.of(cells.getRangeName().split(":", -1))
                                .flatMap(name -> Uno.maybe(XText.class, table.getCellByName(name)).stream())
                                .toList()))
                .filter(it -> !it.corners.isEmpty());
    }

    /** What selects them again, unless a corner has gone. */
    Optional<XTextTableCursor> cursor() {
        if (!corners.stream().allMatch(Cursors::isInDocument)) {
            return Optional.empty();
        }
        XTextTableCursor cursor = table.createCursorByCellName(Uno.string(corners.get(0), "CellName"));
        cursor.gotoCellByName(Uno.string(corners.get(corners.size() - 1), "CellName"), true);
        return Optional.of(cursor);
    }
}
