package org.deckle.writer.edit;

import com.sun.star.table.XCellRange;
import com.sun.star.text.XText;
import com.sun.star.text.XTextTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.deckle.document.Refusal;
import org.deckle.document.edit.Edit;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.context.Journal;
import org.deckle.writer.extras.TableLooks;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.IndexNode;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.PropertiesSet;
import org.deckle.writer.journal.Reversal;
import org.deckle.writer.journal.Surplus;
import org.deckle.writer.places.Addresses;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Uno;

/** Adds and removes columns. Writer 7.4 tracks neither, so their text is tracked, and the journal has the rest. */
final class ColumnEditor {
    private record NewColumn(int table, int ordinal) {}

    private final EditContext editing;
    private final Inserter inserter;
    private final UndoSteps undo;
    private final Map<NewColumn, Edit.InsertCell> expected = new LinkedHashMap<>();
    private final Set<NewColumn> added = new HashSet<>();
    private final Map<Integer, Object> oldWidths = new HashMap<>();

    ColumnEditor(EditContext editing, Inserter inserter, UndoSteps undo) {
        this.undo = undo;
        this.editing = editing;
        this.inserter = inserter;
    }

    void expect(Edit.InsertCell edit) {
        expected.putIfAbsent(new NewColumn(edit.table(), edit.ordinal()), edit);
    }

    /** Comes before any other edit of their tables, so that new rows have the columns too. */
    void addExpected() {
        expected.forEach((column, edit) -> {
            XTextTable table = editing.offsets().table(edit.table()).table();
            oldWidths.computeIfAbsent(edit.table(), unused -> Uno.get(table, TableLooks.SEPARATORS));
            added.add(column);
            editing.unrecorded(() -> table.getColumns().insertByIndex(indexOf(edit), 1));
        });
        expected.clear();
    }

    private int indexOf(Edit.InsertCell edit) {
        return edit.column()
                + (int) added.stream()
                        .filter(it -> it.table == edit.table() && it.ordinal < edit.ordinal())
                        .count();
    }

    void insert(Edit.InsertCell edit) {
        IndexNode.Grid grid = editing.offsets().table(edit.table());
        XTextTable table = grid.table();
        int index = indexOf(edit);
        Object widths = Objects.requireNonNull(oldWidths.get(edit.table()));
        XText cell = Uno.as(
                XText.class,
                Uno.call(() -> Uno.as(XCellRange.class, table)
                        .getCellByPosition(index, grid.rows().get(edit.row()).index())));
        inserter.fill(cell, edit.blocks());
        // Whichever cell's text is rejected last takes the column with it.
        Place place = TableEditor.firstParagraph(cell);
        Place beside = Place.ofParagraph(IndexNode.writerParagraphs(List.of(grid))
                .findFirst()
                .orElseThrow()
                .paragraph());
        List<Reversal> reversals = List.of(
                new Surplus(Surplus.What.COLUMN, "", place),
                PropertiesSet.at(PropertiesSet.Holder.TABLE, beside, TableLooks.SEPARATORS, widths));
        if (!edit.blocks().isEmpty()) {
            editing.journal("a new column, but only its text", Entry.Kind.REPAIR, place, reversals);
        } else if (edit.row() == 0) {
            editing.journal("a new column, but only its text", Entry.Kind.SEPARATE, place, reversals);
        }
        if (edit.row() == 0) {
            // Later edits may take all that text out again.
            editing.journalQuietly(Entry.Kind.AFTER_THE_LAST, place, reversals);
        }
    }

    void delete(Edit.DeleteColumn edit) {
        IndexNode.Grid grid = editing.offsets().table(edit.table());
        IndexNode.Cell first = grid.rows().get(0).cells().get(edit.column());
        XText cell = IndexNode.writerParagraphs(first.parts())
                .findFirst()
                .orElseThrow()
                .text();
        editing.afterProof(() -> {
            Place place = TableEditor.firstParagraph(cell);
            var column = new Surplus(Surplus.What.COLUMN, "", place);
            if (editing.isTracked() && !column.stands(editing.document())) {
                editing.journalQuietly(Entry.Kind.ON_ACCEPT, place, column);
                editing.note(
                        "The text of the column is tracked as deleted. The empty column goes with Deckle's Accept.");
            } else if (editing.isTracked()) {
                withdraw(column);
            } else if (column.stands(editing.document())) {
                column.restore(editing.window());
            } else {
                throw new Uno.Failure("The column still holds something");
            }
        });
    }

    /** A column that Deckle has added, and is still tracking, goes without a trace. */
    private void withdraw(Surplus column) {
        Journal journal = Journal.of(editing.document());
        List<Entry> additions = journal.of(editing.author()).stream()
                .filter(entry -> entry.kind() != Entry.Kind.ON_ACCEPT
                        && entry.reversals().get(0) instanceof Surplus other
                        && other.isSameColumn(column))
                .toList();
        if (additions.isEmpty()) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED,
                    "Writer cannot track the removal of an empty column. Keep the column, or ask the user to switch to Edit mode.");
        }
        Addresses.keepThroughUndo(
                editing.document(), additions.stream().flatMap(Entry::places).distinct());
        // The old widths may be needed once other new columns have gone too, but a place in this one would slip into
        // the next.
        journal.settle(
                additions.stream()
                        .filter(entry -> entry.kind() != Entry.Kind.AFTER_THE_LAST)
                        .toList(),
                undo);
        column.restore(editing.window());
        Runnable forget = () -> additions.forEach(entry -> entry.place().moveTo(Place.nowhere()));
        forget.run();
        undo.add(() -> {}, forget);
        additions.stream()
                .flatMap(entry -> entry.reversals().stream())
                .filter(it -> it instanceof PropertiesSet && it.stands(editing.document()))
                .findFirst()
                .ifPresent(widths -> widths.restore(editing.window()));
    }
}
