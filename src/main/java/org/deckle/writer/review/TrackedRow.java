package org.deckle.writer.review;

import com.sun.star.table.XCell;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.writer.uno.Uno;

/** A table row whose insertion or deletion is pending. Writer keeps a separate change for each of its cells. */
record TrackedRow(String table, int index) {
    private static final Pattern CELL_NAME = Pattern.compile("[A-Za-z]+(\\d+)");

    /** Whether two places are in the same such row, or in one and the next. */
    static boolean areNeighbours(XTextRange earlier, XTextRange later) {
        return at(earlier)
                .flatMap(row -> at(later).filter(next -> next.table.equals(row.table) && next.index - row.index <= 1))
                .isPresent();
    }

    private static Optional<TrackedRow> at(XTextRange place) {
        return Uno.maybe(XTextTable.class, Uno.get(place, "TextTable"))
                .flatMap(table -> Uno.maybe(XCell.class, Uno.get(place, "Cell"))
                        .map(cell -> CELL_NAME.matcher(Uno.string(cell, "CellName")))
                        .filter(Matcher::matches)
                        .map(name -> Integer.parseInt(name.group(1)) - 1)
                        .filter(index ->
                                !Uno.flag(Uno.call(() -> table.getRows().getByIndex(index)), "HasTextChangesOnly"))
                        .map(index -> new TrackedRow(Uno.name(table), index)));
    }
}
