package org.deckle.writer.edit;

import com.sun.star.table.XCell;
import com.sun.star.text.XText;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.deckle.document.edit.Edit;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.IndexNode;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.preserve.TableNames;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Recording;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Adds and deletes rows and tables. Writer tracks a deletion only if it is made through the view. */
final class TableEditor {
    private static final String EMPTY_ROW_MARK = "\u200D";

    private final EditContext editing;
    private final Inserter inserter;
    private final UndoSteps undo;

    TableEditor(EditContext editing, Inserter inserter, UndoSteps undo) {
        this.undo = undo;
        this.editing = editing;
        this.inserter = inserter;
    }

    void insertRows(Edit.InsertRows edit) {
        IndexNode.Grid grid = editing.offsets().table(edit.table());
        int index = edit.row() == 0 ? 0 : grid.rows().get(edit.row() - 1).index() + 1;
        List<Object> firstCell = new ArrayList<>();
        grid.rows().subList(Math.max(0, edit.row() - 1), Math.min(grid.rows().size(), edit.row() + 1)).stream()
                .filter(row -> editing.isTracked())
                .flatMap(row -> row.cells().stream())
                .forEach(cell -> keepBorders(grid.table(), cell.name(), () -> firstCell.get(0)));
        grid.table().getRows().insertByIndex(index, edit.rows().size());
        firstCell.add(grid.table().getCellByName("A" + (index + 1)));
        for (int i = 0; i < edit.rows().size(); i++) {
            inserter.fillRow(grid.table(), index + i, edit.rows().get(i));
        }
    }

    void deleteRow(Edit.DeleteRow edit) {
        IndexNode.Grid grid = editing.offsets().table(edit.table());
        IndexNode.Row row = grid.rows().get(edit.row());
        if (editing.isTracked()) {
            deleteTracked(grid, row);
        } else {
            grid.table().getRows().removeByIndex(row.index(), 1);
        }
    }

    void deleteTable(Edit.DeleteTable edit) {
        IndexNode.Grid grid = editing.offsets().table(edit.table());
        if (editing.isTracked()) {
            grid.rows().forEach(row -> deleteTracked(grid, row));
            return;
        }
        TableNames.keepThroughUndo(editing.document(), List.of(grid.table()), undo);
        grid.table().dispose();
    }

    /** Writer marks an empty row with a character of no width, which Undo and Reject leave behind and Redo expects. */
    private void deleteTracked(IndexNode.Grid grid, IndexNode.Row row) {
        XText first = Uno.as(
                XText.class, grid.table().getCellByName(row.cells().get(0).name()));
        if (first.getString().isEmpty()) {
            XTextDocument document = editing.document();
            Object paragraph = Uno.elements(first).get(0);
            // The paragraph outlives its cell, which an Undo of Accept makes anew.
            Function<String, Optional<XText>> cellHolding = text -> Optional.of(paragraph)
                    .filter(Paragraphs::exists)
                    .flatMap(it -> Uno.maybe(XText.class, Uno.get(it, "Cell")))
                    .filter(cell -> cell.getString().equals(text));
            Runnable unmark = () -> cellHolding
                    .apply(EMPTY_ROW_MARK)
                    .ifPresent(cell -> Recording.without(
                            document,
                            () -> Cursors.next(cell.createTextCursor(), true).setString("")));
            Runnable mark = () -> cellHolding
                    .apply("")
                    .ifPresent(cell -> Recording.without(
                            document, () -> cell.insertString(cell.createTextCursor(), EMPTY_ROW_MARK, false)));
            undo.add(unmark, mark);
            editing.afterReject(
                    () -> paragraph, () -> cellHolding.apply(EMPTY_ROW_MARK).isPresent(), unmark);
        }

        editing.window().dispatchThere(startOf(grid, row), ".uno:DeleteRows");
    }

    /** Writer moves borders between a row and its neighbours as the row comes and goes. */
    private void keepBorders(XTextTable table, String name, Supplier<Object> newRow) {
        XCell cell = table.getCellByName(name);
        Object paragraph = Uno.elements(cell).get(0);
        for (String side : List.of("TopBorder", "BottomBorder")) {
            Object border = Uno.get(cell, side);
            editing.afterReject(
                    newRow,
                    () -> Uno.maybe(XTextRange.class, paragraph)
                                    .filter(Paragraphs::exists)
                                    .isPresent()
                            && !Values.same(border, Uno.get(cell, side)),
                    () -> Uno.set(cell, side, border));
        }
    }

    /** A place in the row itself, and not in a table within it. */
    private static XTextRange startOf(IndexNode.Grid grid, IndexNode.Row row) {
        return row.cells().stream()
                .flatMap(cell -> cell.parts().stream())
                .filter(IndexNode.Text.class::isInstance)
                .map(part -> ((IndexNode.Text) part).last().end())
                .findFirst()
                .orElseThrow(() -> new Uno.Failure("No text in a row of " + Uno.name(grid.table())));
    }
}
