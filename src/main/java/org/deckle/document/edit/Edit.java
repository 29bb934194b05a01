package org.deckle.document.edit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.SideText;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;

/**
 * One change to a snapshot. Paragraphs, tables and rows are named by their index, and places within a paragraph by
 * atoms. A list of edits is in reading order, and all of them refer to the snapshot as it was before the first.
 */
public sealed interface Edit {
    <T> T accept(Visitor<T> visitor);

    /** The only way to tell edits apart, so that a new kind fails to compile wherever it is not handled. */
    interface Visitor<T> {
        T replace(Replace edit);

        T emphasise(Emphasise edit);

        T join(Join edit);

        T reshape(Reshape edit);

        T insert(Insert edit);

        T delete(Delete edit);

        T insertRows(InsertRows edit);

        T deleteRow(DeleteRow edit);

        T deleteTable(DeleteTable edit);

        T restyle(Restyle edit);

        T setLanguage(SetLanguage edit);

        T turnTable(TurnTable edit);

        T relabel(Relabel edit);

        T updateContents(UpdateContents edit);

        T insertCell(InsertCell edit);

        T deleteColumn(DeleteColumn edit);

        T changeObject(ChangeObject edit);

        T shadeCell(ShadeCell edit);

        T setWidths(SetWidths edit);

        T setPage(SetPage edit);

        T addPageText(AddPageText edit);

        T defineStyle(DefineStyle edit);

        T addComment(AddComment edit);

        T addReply(AddReply edit);

        T resolveThread(ResolveThread edit);
    }

    /**
     * Replaces atoms, or inserts where {@code from} equals {@code to}.
     *
     * @param inside the comments and the control that an insertion belongs in, where one of them starts or ends there
     */
    record Replace(int paragraph, int from, int to, List<NewInline> content, SpanStyle inside) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.replace(this);
        }
    }

    record Emphasise(int paragraph, int from, int to, Emphasis emphasis, boolean on) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.emphasise(this);
        }
    }

    /** Removes the paragraph's end. */
    record Join(int paragraph) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.join(this);
        }
    }

    record Reshape(int paragraph, ParagraphSpec shape) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.reshape(this);
        }
    }

    record Insert(Side side, int index, List<NewBlock> blocks) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.insert(this);
        }
    }

    record Delete(int paragraph) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.delete(this);
        }
    }

    /**
     * Adds rows before the given one, or at the end if there is no such row. They have a cell for each new column too.
     *
     * @param like the row beside them whose look they take
     */
    record InsertRows(int table, int row, int like, List<NewBlock.Cells> rows) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.insertRows(this);
        }
    }

    record DeleteRow(int table, int row) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.deleteRow(this);
        }
    }

    record DeleteTable(int table) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.deleteTable(this);
        }
    }

    record Restyle(Slice slice, FormatChange change) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.restyle(this);
        }
    }

    /**
     * For a translation, which must leave every paragraph its number.
     *
     * @param language empty if Deckle does not know it. With no country, words keep the one that they have for it.
     */
    record SetLanguage(Slice slice, Optional<Locale> language, boolean rightToLeft) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.setLanguage(this);
        }
    }

    /** Puts the first column at the side where lines start. */
    record TurnTable(int table, boolean rightToLeft) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.turnTable(this);
        }
    }

    record Relabel(SideText old, String text) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.relabel(this);
        }
    }

    /** Makes the tables of contents and of captions anew. Unless it is to be at once, a tracked one waits for Accept. */
    record UpdateContents(boolean rightToLeft, boolean atOnce) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.updateContents(this);
        }
    }

    /** A cell of a new column, which goes before the given one. The ordinal tells apart several that go there. */
    record InsertCell(int table, int row, int column, int ordinal, List<NewBlock> blocks) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.insertCell(this);
        }
    }

    /** Other edits delete its text. Tracked, it goes when they are accepted. */
    record DeleteColumn(int table, int column) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.deleteColumn(this);
        }
    }

    /** Gives a form field a value, a formula another source, or any other object another alternative text. */
    record ChangeObject(int paragraph, int atom, String text) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.changeObject(this);
        }
    }

    record ShadeCell(int table, int row, int column, int colour) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.shadeCell(this);
        }
    }

    /** The widths are lengths, or else shares of the table's. */
    record SetWidths(int table, List<Integer> widths, boolean relative) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.setWidths(this);
        }
    }

    /** For all pages, or for whole blocks of the body. */
    record SetPage(PageChange change, Optional<Range> part) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.setPage(this);
        }
    }

    /** Gives a header or a footer to the pages that have none. */
    record AddPageText(Story.Type type, List<NewBlock> blocks) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.addPageText(this);
        }
    }

    record DefineStyle(Style style, FormatChange change) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.defineStyle(this);
        }
    }

    record AddComment(Range range, String text) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.addComment(this);
        }
    }

    record AddReply(Comment thread, String text) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.addReply(this);
        }
    }

    record ResolveThread(Comment thread) implements Edit {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.resolveThread(this);
        }
    }

    /** Where new blocks go, and so what an insertion's index counts. */
    enum Side {
        BEFORE_PARAGRAPH,
        AFTER_PARAGRAPH,
        BEFORE_TABLE,
        AFTER_TABLE;

        public boolean isBefore() {
            return this == BEFORE_PARAGRAPH || this == BEFORE_TABLE;
        }

        public Node neighbour(Snapshot snapshot, int index) {
            return this == BEFORE_TABLE || this == AFTER_TABLE
                    ? snapshot.tables().get(index)
                    : snapshot.paragraphs().get(index);
        }
    }

    /** The story that the edit changes. */
    default Story story(Snapshot snapshot) {
        return snapshot.storyAt(Footprint.of(snapshot, this).range().start());
    }
}
