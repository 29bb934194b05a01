package org.deckle.document.edit;

import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;

/**
 * Where an edit works, and on what.
 *
 * @param range what it changes, or the paragraph or table beside which it adds
 */
public record Footprint(Range range, Reach reach) {
    public enum Reach {
        /** Words, or their emphasis, within one paragraph. */
        WORDS,
        /** Where a paragraph ends, or its kind. */
        PARAGRAPH,
        NEW_BLOCKS,
        DELETED_BLOCKS,
        /** Styles, and formatting that Markdown does not show. */
        FORMAT,
        LANGUAGE,
        /** What an object says of itself. */
        OBJECT,
        COMMENTS,
        /** What lies in no paragraph that anyone typed. */
        DOCUMENT;

        public boolean changesText() {
            return compareTo(DELETED_BLOCKS) <= 0;
        }
    }

    public static Footprint of(Snapshot snapshot, Edit edit) {
        return edit.accept(new Finder(snapshot));
    }

    private record Finder(Snapshot snapshot) implements Edit.Visitor<Footprint> {

        @Override
        public Footprint replace(Edit.Replace edit) {
            return new Footprint(
                    snapshot.paragraphs().get(edit.paragraph()).rangeOf(edit.from(), edit.to()), Reach.WORDS);
        }

        @Override
        public Footprint emphasise(Edit.Emphasise edit) {
            return new Footprint(
                    snapshot.paragraphs().get(edit.paragraph()).rangeOf(edit.from(), edit.to()), Reach.WORDS);
        }

        @Override
        public Footprint join(Edit.Join edit) {
            return new Footprint(snapshot.paragraphs().get(edit.paragraph()).range(), Reach.PARAGRAPH);
        }

        @Override
        public Footprint reshape(Edit.Reshape edit) {
            return new Footprint(snapshot.paragraphs().get(edit.paragraph()).range(), Reach.PARAGRAPH);
        }

        @Override
        public Footprint insert(Edit.Insert edit) {
            return new Footprint(edit.side().neighbour(snapshot, edit.index()).range(), Reach.NEW_BLOCKS);
        }

        @Override
        public Footprint delete(Edit.Delete edit) {
            return new Footprint(snapshot.paragraphs().get(edit.paragraph()).range(), Reach.DELETED_BLOCKS);
        }

        @Override
        public Footprint insertRows(Edit.InsertRows edit) {
            return new Footprint(snapshot.tables().get(edit.table()).range(), Reach.NEW_BLOCKS);
        }

        @Override
        public Footprint deleteRow(Edit.DeleteRow edit) {
            return new Footprint(
                    snapshot.tables().get(edit.table()).rows().get(edit.row()).range(), Reach.DELETED_BLOCKS);
        }

        @Override
        public Footprint deleteTable(Edit.DeleteTable edit) {
            return new Footprint(snapshot.tables().get(edit.table()).range(), Reach.DELETED_BLOCKS);
        }

        @Override
        public Footprint restyle(Edit.Restyle edit) {
            return new Footprint(edit.slice().range(), Reach.FORMAT);
        }

        @Override
        public Footprint setLanguage(Edit.SetLanguage edit) {
            return new Footprint(edit.slice().range(), Reach.LANGUAGE);
        }

        @Override
        public Footprint turnTable(Edit.TurnTable edit) {
            return new Footprint(snapshot.tables().get(edit.table()).range(), Reach.DOCUMENT);
        }

        @Override
        public Footprint relabel(Edit.Relabel edit) {
            return new Footprint(Range.at(0), Reach.DOCUMENT);
        }

        @Override
        public Footprint updateContents(Edit.UpdateContents edit) {
            return new Footprint(Range.at(0), Reach.DOCUMENT);
        }

        @Override
        public Footprint insertCell(Edit.InsertCell edit) {
            return new Footprint(snapshot.tables().get(edit.table()).range(), Reach.NEW_BLOCKS);
        }

        @Override
        public Footprint deleteColumn(Edit.DeleteColumn edit) {
            return new Footprint(snapshot.tables().get(edit.table()).range(), Reach.PARAGRAPH);
        }

        @Override
        public Footprint changeObject(Edit.ChangeObject edit) {
            return new Footprint(snapshot.paragraphs().get(edit.paragraph()).range(), Reach.OBJECT);
        }

        @Override
        public Footprint shadeCell(Edit.ShadeCell edit) {
            return new Footprint(
                    snapshot.tables()
                            .get(edit.table())
                            .rows()
                            .get(edit.row())
                            .cells()
                            .get(edit.column())
                            .flow()
                            .range(),
                    Reach.FORMAT);
        }

        @Override
        public Footprint setWidths(Edit.SetWidths edit) {
            return new Footprint(snapshot.tables().get(edit.table()).range(), Reach.FORMAT);
        }

        @Override
        public Footprint setPage(Edit.SetPage edit) {
            return new Footprint(Range.at(0), Reach.DOCUMENT);
        }

        @Override
        public Footprint addPageText(Edit.AddPageText edit) {
            return new Footprint(Range.at(0), Reach.DOCUMENT);
        }

        @Override
        public Footprint defineStyle(Edit.DefineStyle edit) {
            return new Footprint(Range.at(0), Reach.DOCUMENT);
        }

        @Override
        public Footprint addComment(Edit.AddComment edit) {
            return new Footprint(edit.range(), Reach.COMMENTS);
        }

        @Override
        public Footprint addReply(Edit.AddReply edit) {
            return new Footprint(edit.thread().range().orElse(Range.at(0)), Reach.COMMENTS);
        }

        @Override
        public Footprint resolveThread(Edit.ResolveThread edit) {
            return new Footprint(edit.thread().range().orElse(Range.at(0)), Reach.COMMENTS);
        }
    }
}
