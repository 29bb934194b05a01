package org.deckle.tools.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Table;
import org.deckle.tools.builtin.WriteResults;
import org.deckle.tools.call.Arguments;

/** What {@code format_text} does to cells and columns. */
final class TableEdits {
    /** Points. No table is this narrow, so numbers that add up to no more are meant as shares. */
    private static final int NARROWEST = 100;

    private TableEdits() {}

    /** Empty for a paragraph that is in no cell. */
    static Optional<Edit> shading(Paragraph paragraph, int colour, Snapshot snapshot) {
        return around(paragraph.range(), snapshot)
                .flatMap(table -> IntStream.range(0, table.rows().size())
                        .boxed()
                        .flatMap(row -> {
                            List<Table.Cell> cells = table.rows().get(row).cells();
                            return IntStream.range(0, cells.size())
                                    .filter(column -> cells.get(column).flow().number() == paragraph.flow())
                                    .<Edit>mapToObj(column -> new Edit.ShadeCell(table.index(), row, column, colour));
                        })
                        .findFirst());
    }

    static Edit widths(String typed, Range range, Snapshot snapshot) {
        Table table = around(range, snapshot).orElseGet(() -> {
            List<Table> within = snapshot.tables().stream()
                    .filter(it -> it.range().overlaps(range))
                    .toList();
            if (within.size() != 1) {
                throw Arguments.bad("\"column_widths\" needs one table, and the target has " + within.size()
                        + ". Use \"search\" on the words of a cell.");
            }
            return within.get(0);
        });
        if (snapshot.paragraphAt(table.range().start()).lock() != Protection.NONE) {
            throw WriteResults.barred(
                    snapshot.paragraphAt(table.range().start()).lock(), List.of());
        }
        if (!table.isRegular()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "The table has merged cells, so its columns have no one width. The user can drag their borders.");
        }
        List<String> values = Lengths.listed(typed);
        int columns = table.rows().get(0).cells().size();
        if (values.size() != columns) {
            throw Arguments.bad("The table has " + columns + " columns. Give \"column_widths\" one width for each.");
        }
        boolean bare = values.stream().allMatch(it -> it.matches("\\d{1,3}(\\.\\d{1,6})?"));
        boolean shares = values.stream().allMatch(it -> it.endsWith("%"))
                || (bare && values.stream().mapToDouble(Double::parseDouble).sum() <= NARROWEST + 0.5);
        List<Integer> widths = values.stream()
                .map(it -> Lengths.of("column_widths", shares ? it.replace("%", "") : it))
                .toList();
        int total = widths.stream().mapToInt(Integer::intValue).sum();
        if (widths.stream().anyMatch(it -> it <= 0 || it < (shares ? total / 100 : 200))) {
            throw Arguments.bad("Each of \"column_widths\" must be at least 2 mm, or 1% of the table.");
        }
        return new Edit.SetWidths(table.index(), widths, shares);
    }

    /** The innermost table that holds a range. */
    private static Optional<Table> around(Range range, Snapshot snapshot) {
        return snapshot.tables().stream()
                .filter(it ->
                        it.range().contains(range) && range.start() < it.range().end())
                .reduce((outer, inner) -> inner);
    }
}
