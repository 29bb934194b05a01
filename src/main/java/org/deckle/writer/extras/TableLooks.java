package org.deckle.writer.extras;

import com.sun.star.beans.PropertyValue;
import com.sun.star.table.BorderLine;
import com.sun.star.table.XCellRange;
import com.sun.star.text.TableColumnSeparator;
import com.sun.star.text.XTextTable;
import com.sun.star.uno.AnyConverter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.edit.Measure;
import org.deckle.writer.index.IndexNode;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** The borders, shading and widths of tables. */
public final class TableLooks {
    public static final String SEPARATORS = "TableColumnSeparators";

    private static final List<String> BORDERS = List.of("TopBorder", "BottomBorder", "LeftBorder", "RightBorder");
    private static final List<String> OF_CELL = Stream.of(
                    BORDERS.stream(),
                    BORDERS.stream().map(side -> side + "Distance"),
                    Stream.of("BackColor", "VertOrient"))
            .flatMap(names -> names)
            .toList();
    private static final List<String> OF_COPY = List.of(
            "HoriOrient",
            "LeftMargin",
            "RightMargin",
            "Width",
            "RelativeWidth",
            "TopMargin",
            "BottomMargin",
            "RepeatHeadline",
            "HeaderRowCount",
            "WritingMode",
            "BackColor",
            SEPARATORS);

    /** Characters. A column gets no more room for longer text, which wraps. */
    private static final int WIDEST = 45;

    /** Characters. A label of this length is better on one line. */
    private static final int UNWRAPPED = 24;

    /** So many of the narrowest column that Writer keeps make a table's width. */
    private static final int SLIVERS = 1000;

    private static final int PADDING = 4;
    private static final int SIDE_ROOM = Measure.ofPoints(5);
    private static final int MOST_ROWS_UNBROKEN = 8;
    private static final int LONGEST_UNBROKEN = 400;

    /** The properties of a table and of its cells, by row, read before any edit can change them. */
    public record Look(Map<String, Object> table, List<List<Map<String, Object>>> cells) {}

    private TableLooks() {}

    public static Look of(IndexNode.Grid grid) {
        List<List<Map<String, Object>>> cells = grid.rows().stream()
                .map(row -> row.cells().stream()
                        .map(cell -> read(grid.table().getCellByName(cell.name()), OF_CELL))
                        .toList())
                .toList();
        return new Look(
                read(
                        grid.table(),
                        Stream.concat(OF_COPY.stream(), Stream.of("TableInteropGrabBag"))
                                .toList()),
                cells);
    }

    public static void copy(Look look, XTextTable table) {
        OF_COPY.stream()
                .filter(look.table::containsKey)
                .forEach(name -> set(table, Map.of(name, Objects.requireNonNull(look.table.get(name)))));
        forEachCell(table, (row, column) -> look.cells.get(row).get(column));
    }

    /** Writer's own padding lets a right-aligned figure touch the next cell's words. */
    public static void pad(XTextTable table) {
        forEachCell(table, (row, column) -> Map.of("LeftBorderDistance", SIDE_ROOM, "RightBorderDistance", SIDE_ROOM));
    }

    /** A table with neither lines nor shading only lays out text, and is no model for one with data. */
    public static void imitate(Look look, XTextTable table) {
        if (look.cells.stream().flatMap(List::stream).noneMatch(TableLooks::isVisible)) {
            return;
        }
        Optional.ofNullable(look.table.get("TableInteropGrabBag"))
                .ifPresent(bag -> Uno.set(
                        table,
                        "TableInteropGrabBag",
                        Stream.of((PropertyValue[]) bag)
                                .filter(it -> it.Name.startsWith("TableStyle"))
                                .toArray(PropertyValue[]::new)));
        int rows = table.getRows().getCount();
        int columns = table.getColumns().getCount();
        int last = look.cells.size() - 1;
        // Rows alternate only where the model's do, and its last row may be a total.
        boolean banded = last > 3
                && Values.same(
                        look.cells.get(1).get(0).get("BackColor"),
                        look.cells.get(3).get(0).get("BackColor"));
        forEachCell(table, (row, column) -> {
            Function<Integer, Map<String, Object>> inRow = index -> {
                List<Map<String, Object>> cells = look.cells.get(index);
                return cells.get(Math.min(column == 0 ? 0 : 1, cells.size() - 1));
            };
            int like = row == 0 ? 0 : banded && row % 2 == 0 ? 2 : 1;
            Map<String, Object> values = new HashMap<>(inRow.apply(like));
            List<Map<String, Object>> ofRow = look.cells.get(like);
            if (column == columns - 1) {
                values.put("RightBorder", ofRow.get(ofRow.size() - 1).get("RightBorder"));
            }
            if (row > 1 && last > 1) {
                values.put("TopBorder", inRow.apply(2).get("TopBorder"));
            }
            if (row == rows - 1) {
                values.put("BottomBorder", inRow.apply(last).get("BottomBorder"));
            }
            return values;
        });
    }

    /** Shares the width among the columns by what they hold. No word is to be broken. */
    public static void fit(XTextTable table, List<List<String>> rows) {
        setShares(
                table,
                IntStream.range(0, rows.get(0).size())
                        .mapToObj(column -> {
                            List<String> texts =
                                    rows.stream().map(row -> row.get(column)).toList();
                            int word = texts.stream()
                                    .flatMap(text -> Stream.of(text.split("\\s", -1)))
                                    .mapToInt(String::length)
                                    .max()
                                    .orElse(0);
                            int line = texts.stream()
                                    .flatMap(String::lines)
                                    .mapToInt(String::length)
                                    .max()
                                    .orElse(0);
                            return Math.min(
                                            WIDEST,
                                            Math.max(
                                                    word + word / 3,
                                                    Math.max(
                                                            PADDING,
                                                            Math.max(Math.min(line, UNWRAPPED), line * 2 / 3))))
                                    + PADDING;
                        })
                        .toList());
    }

    /** The header comes again on each page, and a short row or table is not broken between two. The lengths are of each row's longest text. */
    public static void paginate(XTextTable table, List<Integer> lengths) {
        Uno.set(table, "RepeatHeadline", lengths.size() > 1);
        if (lengths.size() <= MOST_ROWS_UNBROKEN && lengths.stream().allMatch(length -> length <= LONGEST_UNBROKEN)) {
            Uno.set(table, "Split", false);
        }
        List<Object> rows = Uno.indexed(table.getRows());
        IntStream.range(0, rows.size())
                .filter(i -> lengths.get(i) <= LONGEST_UNBROKEN)
                .forEach(i -> Uno.set(rows.get(i), "IsSplitAllowed", false));
    }

    /** The space that parts paragraphs of prose would set a cell's only one off its middle. */
    public static void dropSpacing(XTextTable table) {
        Stream.of(table.getCellNames())
                .map(name -> Uno.elements(table.getCellByName(name)))
                .filter(parts -> parts.size() == 1)
                .forEach(parts -> Stream.of("ParaTopMargin", "ParaBottomMargin")
                        .filter(name -> !Uno.get(parts.get(0), name).equals(0))
                        .forEach(name -> Uno.set(parts.get(0), name, 0)));
    }

    public static void setShares(XTextTable table, List<Integer> shares) {
        long all = ((Number) Uno.get(table, "TableColumnRelativeSum")).longValue();
        long sum = shares.stream().mapToLong(Integer::longValue).sum();
        var separators = new TableColumnSeparator[shares.size() - 1];
        long before = 0;
        for (int i = 0; i < separators.length; i++) {
            before += shares.get(i);
            separators[i] = new TableColumnSeparator((short) (all * before / sum), true);
        }
        if (separators.length > 0) {
            Uno.set(table, SEPARATORS, separators);
        }
    }

    /**
     * Where the widths of the columns are rounded, as in a file from Word, 7.4 to 26.8 take half the last column's
     * width from the table with it. So that column is narrowed first.
     */
    public static void removeColumn(XTextTable table, int index) {
        if (Uno.get(table, SEPARATORS) instanceof TableColumnSeparator[] separators && index == separators.length) {
            int all = ((Number) Uno.get(table, "TableColumnRelativeSum")).intValue();
            separators[index - 1].Position = (short) Math.max(separators[index - 1].Position, all - all / SLIVERS);
            Uno.set(table, SEPARATORS, separators);
        }
        table.getColumns().removeByIndex(index, 1);
    }

    private static boolean isVisible(Map<String, Object> cell) {
        return !Integer.valueOf(-1).equals(cell.get("BackColor"))
                || BORDERS.stream()
                        .anyMatch(side -> cell.get(side) instanceof BorderLine line && line.OuterLineWidth > 0);
    }

    private static void forEachCell(XTextTable table, BiFunction<Integer, Integer, Map<String, Object>> values) {
        XCellRange cells = Uno.as(XCellRange.class, table);
        int columns = table.getColumns().getCount();
        IntStream.range(0, table.getRows().getCount())
                .forEach(row -> IntStream.range(0, columns)
                        .forEach(column ->
                                set(Uno.call(() -> cells.getCellByPosition(column, row)), values.apply(row, column))));
    }

    private static Map<String, Object> read(Object holder, List<String> names) {
        Map<String, Object> values = new HashMap<>();
        names.forEach(name -> Optional.of(Uno.get(holder, name))
                .filter(it -> !AnyConverter.isVoid(it))
                .ifPresent(it -> values.put(name, it)));
        return values;
    }

    private static void set(Object holder, Map<String, Object> values) {
        values.forEach((name, value) -> {
            if (value != null && !Values.same(value, Uno.get(holder, name))) {
                Uno.set(holder, name, value);
            }
        });
    }
}
