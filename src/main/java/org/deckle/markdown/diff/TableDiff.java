package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    private final List<Edit> edits = new ArrayList<>();

    /** A new row, and the old one that it is if it has moved. */
    private record Arrival(List<Block.Cell> cells, Optional<TableView.RowView> origin) {}

    private TableDiff(DiffContext planning, TableView view) {
        this.planning = planning;
        this.view = view;
    }

    static List<Edit> edits(DiffContext planning, TableView view, Block.Grid grid) {
        Optional<List<Edit>> ofColumns = ColumnDiff.edits(planning, view, grid);
        if (ofColumns.isPresent()) {
            return ofColumns.get();
        }
        if (grid.rows().get(0).stream().anyMatch(cell -> cell.alignment().isPresent())) {
            planning.note(
                    "The colons under the first row align only new tables and columns. Use format_text with \"align\" on the cells.");
        }
        TableDiff diff = new TableDiff(planning, view);
        List<List<Block.Cell>> rows = grid.rows();
        Alignment alignment = new Alignment(
                view.rows().stream()
                        .map(row -> AlignmentKey.ofRow(row.blocks()))
                        .toList(),
                rows.stream().map(AlignmentKey::ofRow).toList(),
                false,
                false);
        int next = view.rows().get(0).index();
        List<Arrival> added = new ArrayList<>();
        for (Alignment.Group group : alignment.groups()) {
            if (group.before().isEmpty()) {
                added.add(new Arrival(
                        rows.get(group.after().start()),
                        alignment.movedFrom(group.after().start()).map(view.rows()::get)));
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
        TableDiff diff = new TableDiff(planning, view);
        view.rows().forEach(diff::deleteRow);
        return diff.edits;
    }

    private void rewriteRow(TableView.RowView row, List<Block.Cell> cells) {
        requireWidth(row.cells().size(), cells, row.index());
        for (int i = 0; i < cells.size(); i++) {
            requireSpans(row.cells().get(i).cell(), cells.get(i));
            List<View> views = row.cells().get(i).views();
            if (!views.isEmpty()) {
                edits.addAll(FlowDiff.edits(planning, views, cells.get(i).blocks()));
            } else if (!Block.withoutBlanks(cells.get(i).blocks()).isEmpty()) {
                throw new Refusal(
                        Refusal.Code.BAD_RANGE,
                        "Cell " + (i + 1) + " of row " + (row.index() + 1) + " is outside the range. Leave it empty, "
                                + "or read and write a range that covers it.");
            }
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
        Table.Row next = table.rows().get(Math.min(index, table.rows().size() - 1));
        Table.Row model = index > 0 && next.cells().size() != rows.get(0).cells.size()
                ? table.rows().get(index - 1)
                : next;
        Paragraph first = planning.snapshot().paragraphAt(model.range().start());
        if (planning.snapshot().paragraphsIn(model.range()).stream().allMatch(it -> it.lock() != Protection.NONE)) {
            planning.bar(first.lock(), first.text());
        } else {
            List<NewBlock.Cells> built = new ArrayList<>();
            for (Arrival arrival : rows) {
                List<Block.Cell> row = arrival.cells;
                requireWidth(model.cells().size(), row, index + built.size());
                built.add(new NewBlock.Cells(IntStream.range(0, row.size())
                        .mapToObj(i -> arrival.origin
                                .flatMap(it -> movedCell(planning, it.cells().get(i), row.get(i)))
                                .orElseGet(() ->
                                        newCell(row.get(i), model.cells().get(i).flow())))
                        .toList()));
            }
            edits.add(new Edit.InsertRows(table.index(), index, built));
        }
        rows.clear();
    }

    /** A cell's paragraphs with all that they hold, if they were sent as they are and can move. */
    static Optional<List<NewBlock>> movedCell(DiffContext planning, TableView.CellView old, Block.Cell sent) {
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

    private List<NewBlock> newCell(Block.Cell cell, Flow model) {
        return new NewBlocks(planning, model)
                .like(cell.blocks(), model.nodes().get(0) instanceof Paragraph first ? first : null);
    }

    private static void requireWidth(int width, List<Block.Cell> cells, int row) {
        if (cells.size() != width) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "Row " + (row + 1) + " of the table must have " + width + " cells, not " + cells.size()
                            + ". To add or remove a column, send the whole table with the same rows. A table with merged cells keeps its columns.");
        }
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
