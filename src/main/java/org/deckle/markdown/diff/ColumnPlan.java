package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.FormatChange;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.view.TableView;
import org.deckle.text.Direction;

/**
 * Which of a table's columns stay, go, come and move.
 *
 * @param all the old and the new columns, as they stand side by side until the old ones go
 */
record ColumnPlan(List<Column> all) {
    private static final int LONGEST_UNIT = 3;

    sealed interface Column {}

    record Kept(int old, int sent) implements Column {}

    record Removed(int old) implements Column {}

    /**
     * @param before the old column that it goes before, or their number
     * @param side how its words are aligned, where the Markdown does not say and its neighbour's way will not do
     */
    record Added(int before, int sent, Optional<Integer> origin, Optional<FormatChange.Alignment> side)
            implements Column {}

    static ColumnPlan asTheyAre(int width) {
        return new ColumnPlan(
                IntStream.range(0, width).<Column>mapToObj(i -> new Kept(i, i)).toList());
    }

    /** Empty if the columns stay as they are, or the table is not a whole one without merged cells. */
    static Optional<ColumnPlan> changed(TableView view, Block.Grid grid) {
        List<List<Block.Cell>> rows = grid.rows();
        int width = rows.get(0).size();
        if (!view.whole()
                || !view.table().isRegular()
                || width > NewBlocks.MOST_COLUMNS
                || rows.stream()
                        .anyMatch(row -> row.size() != width
                                || row.stream().anyMatch(cell -> cell.columnSpan() > 1 || cell.rowSpan() > 1))) {
            return Optional.empty();
        }
        List<AlignmentKey> before = keys(view.block().rows());
        var alignment = new Alignment(before, keys(rows), false, false);
        if (width == before.size()
                && (rows.size() != view.rows().size()
                        || IntStream.range(0, width)
                                .noneMatch(i -> alignment.movedFrom(i).isPresent()))) {
            return Optional.empty();
        }
        List<Column> all = new ArrayList<>();
        for (Alignment.Group group : alignment.groups()) {
            int old = group.before().start();
            int sent = group.after().start();
            all.add(
                    group.before().isEmpty()
                            ? new Added(
                                    old,
                                    sent,
                                    alignment.movedFrom(sent),
                                    Optional.of(FormatChange.Alignment.LEFT)
                                            .filter(unused ->
                                                    holdsFigures(view.block().rows(), Math.min(old, before.size() - 1))
                                                            && !holdsFigures(rows, sent)
                                                            && !Direction.isRightToLeft(rows.get(0)
                                                                    .get(sent)
                                                                    .words())))
                            : group.after().isEmpty() ? new Removed(old) : new Kept(old, sent));
        }
        return Optional.of(new ColumnPlan(all));
    }

    int sentWidth() {
        return (int) all.stream().filter(it -> !(it instanceof Removed)).count();
    }

    List<Kept> kept() {
        return all.stream().filter(Kept.class::isInstance).map(Kept.class::cast).toList();
    }

    /** The last first. */
    List<Edit> removals(int table) {
        List<Edit> edits = new ArrayList<>();
        all.stream()
                .filter(Removed.class::isInstance)
                .map(Removed.class::cast)
                .forEach(it -> edits.add(0, new Edit.DeleteColumn(table, it.old)));
        return edits;
    }

    private static List<AlignmentKey> keys(List<List<Block.Cell>> rows) {
        return IntStream.range(0, rows.get(0).size())
                .mapToObj(i ->
                        AlignmentKey.ofRow(rows.stream().map(row -> row.get(i)).toList()))
                .toList();
    }

    /** Whether half of a column's cells below the first are numbers, with a unit at most. */
    private static boolean holdsFigures(List<List<Block.Cell>> rows, int column) {
        List<String> cells = rows.stream()
                .skip(1)
                .map(row -> row.get(column).words())
                .filter(it -> !it.isBlank())
                .toList();
        long figures = cells.stream()
                .filter(it -> it.codePoints().anyMatch(Character::isDigit)
                        && it.codePoints().filter(Character::isLetter).count() <= LONGEST_UNIT)
                .count();
        return 2 * figures >= cells.size();
    }
}
