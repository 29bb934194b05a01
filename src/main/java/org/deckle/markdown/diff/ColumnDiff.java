package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.view.TableView;

/** The edits that add, remove and move the columns of a whole table without merged cells. */
final class ColumnDiff {
    private static final int MOST_COLUMNS = 64;

    private final DiffContext planning;
    private final TableView view;
    private final List<List<Block.Cell>> rows;
    private final List<Edit> insertions = new ArrayList<>();
    private final List<Edit> others = new ArrayList<>();

    private ColumnDiff(DiffContext planning, TableView view, List<List<Block.Cell>> rows) {
        this.planning = planning;
        this.view = view;
        this.rows = rows;
    }

    /** Empty if the columns stay as they are, or the table is not one whose columns can change. */
    static Optional<List<Edit>> edits(DiffContext planning, TableView view, Block.Grid grid) {
        List<List<Block.Cell>> rows = grid.rows();
        int width = rows.get(0).size();
        if (!view.whole()
                || !view.table().isRegular()
                || rows.size() != view.rows().size()
                || width > MOST_COLUMNS
                || rows.stream()
                        .anyMatch(row -> row.size() != width
                                || row.stream().anyMatch(cell -> cell.columnSpan() > 1 || cell.rowSpan() > 1))) {
            return Optional.empty();
        }
        List<AlignmentKey> before = columns(view.block().rows());
        var alignment = new Alignment(before, columns(rows), false, false);
        if (width == before.size()
                && IntStream.range(0, width)
                        .noneMatch(i -> alignment.movedFrom(i).isPresent())) {
            return Optional.empty();
        }
        return Optional.of(new ColumnDiff(planning, view, rows).edits(alignment));
    }

    private List<Edit> edits(Alignment alignment) {
        Range all = view.table().range();
        Optional<Paragraph> locked = planning.snapshot().paragraphsIn(all).stream()
                .filter(it -> it.lock() != Protection.NONE)
                .findFirst();
        if (locked.isPresent()) {
            planning.bar(locked.get().lock(), locked.get().text());
            return List.of();
        }
        int next = 0;
        for (Alignment.Group group : alignment.groups()) {
            int fresh = group.after().start();
            if (group.before().isEmpty()) {
                insert(next, fresh, alignment.movedFrom(fresh));
                continue;
            }
            int old = group.before().start();
            for (int row = 0; row < rows.size(); row++) {
                others.addAll(FlowDiff.edits(
                        planning,
                        cell(row, old).views(),
                        group.after().isEmpty()
                                ? List.of()
                                : rows.get(row).get(fresh).blocks()));
            }
            if (group.after().isEmpty()) {
                insertions.add(0, new Edit.DeleteColumn(view.table().index(), old));
            }
            next = old + 1;
        }
        return Stream.concat(insertions.stream(), others.stream()).toList();
    }

    private void insert(int before, int fresh, Optional<Integer> origin) {
        for (int row = 0; row < rows.size(); row++) {
            int at = row;
            Block.Cell sent = rows.get(row).get(fresh);
            Flow beside = cell(row, Math.min(before, view.rows().get(0).cells().size() - 1))
                    .cell()
                    .flow();
            Optional<Paragraph> model =
                    beside.nodes().get(0) instanceof Paragraph first ? Optional.of(first) : Optional.empty();
            List<NewBlock> blocks = origin.flatMap(column -> TableDiff.movedCell(planning, cell(at, column), sent))
                    .orElseGet(() -> NewBlocks.aligned(
                            new NewBlocks(planning, beside)
                                    .like(
                                            at == 0 ? NewBlocks.likeHeader(sent.blocks(), model) : sent.blocks(),
                                            model.orElse(null)),
                            sent.alignment()));
            insertions.add(new Edit.InsertCell(view.table().index(), row, before, fresh, blocks));
        }
    }

    private TableView.CellView cell(int row, int column) {
        return view.rows().get(row).cells().get(column);
    }

    private static List<AlignmentKey> columns(List<List<Block.Cell>> rows) {
        return IntStream.range(0, rows.get(0).size())
                .mapToObj(i ->
                        AlignmentKey.ofRow(rows.stream().map(row -> row.get(i)).toList()))
                .toList();
    }
}
