package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Table;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.TableView;
import org.deckle.markdown.view.View;

/** The edits that turn rows of a table into new ones. Cells are compared by their place in the row. */
final class TableDiff {
    private final DiffContext planning;
    private final TableView view;

    /** Empty if the columns stay as they are. */
    private final Optional<ColumnPlan> changed;

    private final List<Edit> edits = new ArrayList<>();

    /** A new row, and the old one that it is if it has moved. */
    private record Arrival(List<Block.Cell> cells, Optional<TableView.RowView> origin) {}

    private TableDiff(DiffContext planning, TableView view, Optional<ColumnPlan> changed) {
        this.planning = planning;
        this.view = view;
        this.changed = changed;
    }

    static List<Edit> edits(DiffContext planning, TableView view, Block.Grid grid) {
        Optional<ColumnPlan> changed = ColumnPlan.changed(view, grid);
        Optional<Paragraph> locked = changed.flatMap(
                unused -> planning.snapshot().paragraphsIn(view.table().range()).stream()
                        .filter(it -> it.lock() != Protection.NONE)
                        .findFirst());
        if (locked.isPresent()) {
            planning.bar(locked.get().lock(), locked.get().text());
            return List.of();
        }
        if (changed.isEmpty()
                && grid.rows().get(0).stream().anyMatch(cell -> cell.alignment().isPresent())) {
            planning.note(
                    "The colons under the first row align only new tables and columns. Use format_text with \"align\" on the cells.");
        }
        TableDiff diff = new TableDiff(planning, view, changed);
        changed.ifPresent(
                columns -> diff.edits.addAll(columns.removals(view.table().index())));
        List<List<Block.Cell>> rows = grid.rows();
        // Rows are known by what they have in the columns that stay.
        Alignment alignment = new Alignment(
                view.rows().stream()
                        .map(row -> diff.key(row.blocks(), ColumnPlan.Kept::old))
                        .toList(),
                rows.stream().map(row -> diff.key(row, ColumnPlan.Kept::sent)).toList(),
                false,
                false);
        int next = view.rows().get(0).index();
        List<Arrival> added = new ArrayList<>();
        for (Alignment.Group group : alignment.groups()) {
            if (group.before().isEmpty()) {
                added.add(new Arrival(
                        rows.get(group.after().start()),
                        alignment
                                .movedFrom(group.after().start())
                                .or(() -> alignment.rewordedFrom(group.after().start()))
                                .map(view.rows()::get)));
                continue;
            }
            diff.insertRows(next, added);
            TableView.RowView row = view.rows().get(group.before().start());
            if (group.after().isEmpty()) {
                diff.deleteRow(row);
            } else {
                diff.rewriteRow(row, rows.get(group.after().start()));
            }
            next = row.index() + 1;
        }
        diff.insertRows(next, added);
        return diff.edits;
    }

    static List<Edit> deletion(DiffContext planning, TableView view) {
        if (view.whole()) {
            return planning.vacate(List.of(view))
                    ? List.of(new Edit.DeleteTable(view.table().index()))
                    : List.of();
        }
        // A lone word for a range that crosses cells is far more likely a slip than a wish to empty them.
        if (!planning.isDeletion()) {
            throw new Refusal(
                    Refusal.Code.BAD_MARKDOWN,
                    "The range covers several cells of a table, and the Markdown has no table for them. Send the rows "
                            + "as get_markdown shows them, or write to one cell at a time.");
        }
        TableDiff diff = new TableDiff(planning, view, Optional.empty());
        view.rows().forEach(diff::deleteRow);
        return diff.edits;
    }

    private AlignmentKey key(List<Block.Cell> row, ToIntFunction<ColumnPlan.Kept> index) {
        return AlignmentKey.ofRow(changed.map(columns -> columns.kept().stream()
                        .map(it -> row.get(index.applyAsInt(it)))
                        .toList())
                .orElse(row));
    }

    /** Those of an old row of some width, for the cells that were sent. */
    private List<ColumnPlan.Column> columns(int width, List<Block.Cell> sent, int row) {
        ColumnPlan columns = changed.orElseGet(() -> ColumnPlan.asTheyAre(width));
        if (sent.size() != columns.sentWidth()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "Row " + (row + 1) + " of the table must have " + width + " cells, not " + sent.size()
                            + ". To add or remove a column, send the whole table. A table with merged cells keeps its columns.");
        }
        return columns.all();
    }

    private void rewriteRow(TableView.RowView row, List<Block.Cell> cells) {
        for (ColumnPlan.Column column : columns(row.cells().size(), cells, row.index())) {
            if (column instanceof ColumnPlan.Kept kept) {
                rewriteCell(row, kept.old(), cells.get(kept.sent()));
            } else if (column instanceof ColumnPlan.Removed removed) {
                edits.addAll(
                        FlowDiff.edits(planning, row.cells().get(removed.old()).views(), List.of()));
            } else if (column instanceof ColumnPlan.Added added) {
                Block.Cell sent = cells.get(added.sent());
                edits.add(new Edit.InsertCell(
                        view.table().index(),
                        row.index(),
                        added.before(),
                        added.sent(),
                        added.origin()
                                .flatMap(old -> movedCell(row.cells().get(old), sent))
                                .orElseGet(() -> cellOfNewColumn(
                                        sent, view.table().rows().get(row.index()), added, row.index() == 0))));
            }
        }
    }

    private void rewriteCell(TableView.RowView row, int column, Block.Cell sent) {
        requireSpans(row.cells().get(column).cell(), sent);
        List<View> views = row.cells().get(column).views();
        if (!views.isEmpty()) {
            edits.addAll(FlowDiff.edits(planning, views, sent.blocks()));
        } else if (!Block.withoutBlanks(sent.blocks()).isEmpty()) {
            throw new Refusal(
                    Refusal.Code.BAD_RANGE,
                    "Cell " + (column + 1) + " of row " + (row.index() + 1) + " is outside the range. Leave it empty, "
                            + "or read and write a range that covers it.");
        }
    }

    private void deleteRow(TableView.RowView row) {
        List<List<View>> cells = row.cells().stream()
                .map(TableView.CellView::views)
                .filter(views -> !views.isEmpty())
                .toList();
        if (!row.whole()) {
            cells.forEach(views -> edits.addAll(FlowDiff.edits(planning, views, List.of())));
        } else if (planning.vacate(cells.stream().flatMap(List::stream).toList())) {
            requireIndependentRows();
            edits.add(new Edit.DeleteRow(view.table().index(), row.index()));
        }
    }

    /** A new row is like the one that it goes before, unless that is missing or has another number of cells. */
    private void insertRows(int index, List<Arrival> rows) {
        if (rows.isEmpty()) {
            return;
        }
        requireIndependentRows();
        Table table = view.table();
        int next = Math.min(index, table.rows().size() - 1);
        int like = index > 0
                        && changed.isEmpty()
                        && table.rows().get(next).cells().size()
                                != rows.get(0).cells.size()
                ? index - 1
                : next;
        Table.Row model = table.rows().get(like);
        Paragraph first = planning.snapshot().paragraphAt(model.range().start());
        if (planning.snapshot().paragraphsIn(model.range()).stream().allMatch(it -> it.lock() != Protection.NONE)) {
            planning.bar(first.lock(), first.text());
        } else {
            List<NewBlock.Cells> built = new ArrayList<>();
            for (Arrival arrival : rows) {
                built.add(new NewBlock.Cells(columns(model.cells().size(), arrival.cells, index + built.size()).stream()
                        .map(column -> cellOfNewRow(arrival, column, model))
                        .toList()));
            }
            edits.add(new Edit.InsertRows(table.index(), index, like, built));
        }
        rows.clear();
    }

    /** A cell's paragraphs with all that they hold, if they were sent as they are and can move. */
    private Optional<List<NewBlock>> movedCell(TableView.CellView old, Block.Cell sent) {
        List<View> views = View.shown(old.views());
        List<Block> blocks = Block.withoutBlanks(sent.blocks());
        boolean same = views.size() == blocks.size()
                && IntStream.range(0, views.size())
                        .allMatch(i -> views.get(i) instanceof ParagraphView was
                                && blocks.get(i) instanceof Block.Text now
                                && Atoms.same(was.block().atoms(), Atoms.normalise(now.atoms()))
                                && was.paragraph().content().objects().stream()
                                        .noneMatch(it -> it.mobility() == InlineObject.Mobility.FIXED));
        if (!same) {
            return Optional.empty();
        }
        View.paragraphs(views).forEach(planning::carry);
        return Optional.of(View.paragraphs(views)
                .map(ParagraphView::paragraph)
                .<NewBlock>map(NewBlock.Text::moved)
                .toList());
    }

    private List<NewBlock> cellOfNewRow(Arrival arrival, ColumnPlan.Column column, Table.Row model) {
        if (column instanceof ColumnPlan.Kept kept) {
            Block.Cell sent = arrival.cells.get(kept.sent());
            Flow flow = model.cells().get(kept.old()).flow();
            return arrival.origin
                    .flatMap(it -> movedCell(it.cells().get(kept.old()), sent))
                    .orElseGet(() -> new NewBlocks(planning, flow)
                            .like(sent.blocks(), firstParagraph(flow).orElse(null)));
        }
        if (column instanceof ColumnPlan.Added added) {
            Block.Cell sent = arrival.cells.get(added.sent());
            return arrival.origin
                    .flatMap(row ->
                            added.origin().flatMap(old -> movedCell(row.cells().get(old), sent)))
                    .orElseGet(() -> cellOfNewColumn(sent, model, added, false));
        }
        return List.of();
    }

    private List<NewBlock> cellOfNewColumn(Block.Cell sent, Table.Row row, ColumnPlan.Added column, boolean header) {
        Flow beside = row.cells()
                .get(Math.min(column.before(), row.cells().size() - 1))
                .flow();
        return new NewBlocks(planning, beside).besideCell(sent, header, firstParagraph(beside), column.side());
    }

    private static Optional<Paragraph> firstParagraph(Flow cell) {
        return cell.nodes().get(0) instanceof Paragraph first ? Optional.of(first) : Optional.empty();
    }

    /** A span that is left out is not being taken away. */
    private static void requireSpans(Table.Cell cell, Block.Cell sent) {
        if ((sent.columnSpan() > 1 && sent.columnSpan() != cell.columnSpan())
                || (sent.rowSpan() > 1 && sent.rowSpan() != cell.rowSpan())) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "Deckle does not merge or split cells. Keep colspan and rowspan as get_markdown shows them, "
                            + "and ask the user to change them in Writer.");
        }
    }

    private void requireIndependentRows() {
        if (!view.table().rowsIndependent()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "This table has cells that reach across rows, so rows cannot be added or removed. Send the same "
                            + "rows, or ask the user to change them in Writer.");
        }
    }
}
