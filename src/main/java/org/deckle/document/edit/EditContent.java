package org.deckle.document.edit;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Snapshot;

/**
 * What an edit brings, however deep in new tables.
 *
 * @param inline words, breaks and objects
 * @param specs the forms that it gives to paragraphs
 * @param modelTables the tables whose look it gives to new ones
 */
public record EditContent(List<NewInline> inline, List<ParagraphSpec> specs, List<Integer> modelTables) {
    private static final EditContent NONE = new EditContent(List.of(), List.of(), List.of());

    public static EditContent of(Edit edit) {
        return edit.accept(new Finder());
    }

    /** Whether it is words and nothing else. */
    public boolean isPlainText() {
        return specs.isEmpty() && inline.stream().allMatch(NewInline.Text.class::isInstance);
    }

    public Stream<NewInline.Moved> moved() {
        return inline.stream().filter(NewInline.Moved.class::isInstance).map(NewInline.Moved.class::cast);
    }

    /** How many more objects the document has after an edit. */
    public static long objectsGained(Snapshot before, Edit edit) {
        EditContent content = of(edit);
        long added = content.inline.stream()
                        .filter(NewInline.Footnote.class::isInstance)
                        .count()
                + content.moved()
                        .mapToLong(it -> before.paragraphs()
                                .get(it.paragraph())
                                .content()
                                .objectsIn(it.from(), it.to()))
                        .sum();
        return added - edit.accept(new Losses(before));
    }

    private static EditContent of(List<NewInline> inline, Stream<ParagraphSpec> specs) {
        Stream<ParagraphSpec> ofBreaks = inline.stream()
                .flatMap(it -> Stream.ofNullable(it instanceof NewInline.Break split ? split.shape() : null));
        Stream<ParagraphSpec> ofNotes = inline.stream()
                .flatMap(it -> it instanceof NewInline.Footnote note
                        ? ofBlocks(note.blocks()).specs.stream()
                        : Stream.empty());
        return new EditContent(
                inline,
                Stream.of(specs, ofBreaks, ofNotes).flatMap(some -> some).toList(),
                List.of());
    }

    private static EditContent ofBlocks(List<NewBlock> blocks) {
        EditContent text = of(
                paragraphs(blocks).flatMap(it -> it.content().stream()).toList(),
                paragraphs(blocks).map(NewBlock.Text::shape));
        return new EditContent(text.inline, text.specs, modelTables(blocks).toList());
    }

    private static Stream<Integer> modelTables(List<NewBlock> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof NewBlock.Grid grid
                        ? Stream.concat(
                                Stream.ofNullable(grid.like()),
                                grid.rows().stream()
                                        .flatMap(row -> row.cells().stream())
                                        .flatMap(EditContent::modelTables))
                        : Stream.empty());
    }

    private static Stream<NewBlock.Text> paragraphs(List<NewBlock> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof NewBlock.Grid grid
                        ? grid.rows().stream()
                                .flatMap(row -> row.cells().stream())
                                .flatMap(EditContent::paragraphs)
                        : Stream.of((NewBlock.Text) block));
    }

    private static final class Finder implements Edit.Visitor<EditContent> {

        @Override
        public EditContent replace(Edit.Replace edit) {
            return of(edit.content(), Stream.empty());
        }

        @Override
        public EditContent emphasise(Edit.Emphasise edit) {
            return NONE;
        }

        @Override
        public EditContent join(Edit.Join edit) {
            return NONE;
        }

        @Override
        public EditContent reshape(Edit.Reshape edit) {
            return of(List.of(), Stream.of(edit.shape()));
        }

        @Override
        public EditContent insert(Edit.Insert edit) {
            return ofBlocks(edit.blocks());
        }

        @Override
        public EditContent delete(Edit.Delete edit) {
            return NONE;
        }

        @Override
        public EditContent insertRows(Edit.InsertRows edit) {
            return ofBlocks(List.of(new NewBlock.Grid(edit.rows())));
        }

        @Override
        public EditContent deleteRow(Edit.DeleteRow edit) {
            return NONE;
        }

        @Override
        public EditContent deleteTable(Edit.DeleteTable edit) {
            return NONE;
        }

        @Override
        public EditContent restyle(Edit.Restyle edit) {
            return NONE;
        }

        @Override
        public EditContent setLanguage(Edit.SetLanguage edit) {
            return NONE;
        }

        @Override
        public EditContent turnTable(Edit.TurnTable edit) {
            return NONE;
        }

        @Override
        public EditContent relabel(Edit.Relabel edit) {
            return NONE;
        }

        @Override
        public EditContent updateContents(Edit.UpdateContents edit) {
            return NONE;
        }

        @Override
        public EditContent insertCell(Edit.InsertCell edit) {
            return ofBlocks(edit.blocks());
        }

        @Override
        public EditContent deleteColumn(Edit.DeleteColumn edit) {
            return NONE;
        }

        @Override
        public EditContent changeObject(Edit.ChangeObject edit) {
            return NONE;
        }

        @Override
        public EditContent shadeCell(Edit.ShadeCell edit) {
            return NONE;
        }

        @Override
        public EditContent setWidths(Edit.SetWidths edit) {
            return NONE;
        }

        @Override
        public EditContent setPage(Edit.SetPage edit) {
            return NONE;
        }

        @Override
        public EditContent addPageText(Edit.AddPageText edit) {
            return ofBlocks(edit.blocks());
        }

        @Override
        public EditContent defineStyle(Edit.DefineStyle edit) {
            return NONE;
        }

        @Override
        public EditContent addComment(Edit.AddComment edit) {
            return NONE;
        }

        @Override
        public EditContent addReply(Edit.AddReply edit) {
            return NONE;
        }

        @Override
        public EditContent resolveThread(Edit.ResolveThread edit) {
            return NONE;
        }
    }

    private record Losses(Snapshot before) implements Edit.Visitor<Long> {

        @Override
        public Long replace(Edit.Replace edit) {
            return before.paragraphs().get(edit.paragraph()).content().objectsIn(edit.from(), edit.to());
        }

        @Override
        public Long emphasise(Edit.Emphasise edit) {
            return 0L;
        }

        @Override
        public Long join(Edit.Join edit) {
            return 0L;
        }

        @Override
        public Long reshape(Edit.Reshape edit) {
            return 0L;
        }

        @Override
        public Long insert(Edit.Insert edit) {
            return 0L;
        }

        @Override
        public Long delete(Edit.Delete edit) {
            return allIn(edit);
        }

        @Override
        public Long insertRows(Edit.InsertRows edit) {
            return 0L;
        }

        @Override
        public Long deleteRow(Edit.DeleteRow edit) {
            return allIn(edit);
        }

        @Override
        public Long deleteTable(Edit.DeleteTable edit) {
            return allIn(edit);
        }

        @Override
        public Long restyle(Edit.Restyle edit) {
            return 0L;
        }

        @Override
        public Long setLanguage(Edit.SetLanguage edit) {
            return 0L;
        }

        @Override
        public Long turnTable(Edit.TurnTable edit) {
            return 0L;
        }

        @Override
        public Long relabel(Edit.Relabel edit) {
            return 0L;
        }

        @Override
        public Long updateContents(Edit.UpdateContents edit) {
            return 0L;
        }

        @Override
        public Long insertCell(Edit.InsertCell edit) {
            return 0L;
        }

        @Override
        public Long deleteColumn(Edit.DeleteColumn edit) {
            return 0L;
        }

        @Override
        public Long changeObject(Edit.ChangeObject edit) {
            return 0L;
        }

        @Override
        public Long shadeCell(Edit.ShadeCell edit) {
            return 0L;
        }

        @Override
        public Long setWidths(Edit.SetWidths edit) {
            return 0L;
        }

        @Override
        public Long setPage(Edit.SetPage edit) {
            return 0L;
        }

        @Override
        public Long addPageText(Edit.AddPageText edit) {
            return 0L;
        }

        @Override
        public Long defineStyle(Edit.DefineStyle edit) {
            return 0L;
        }

        @Override
        public Long addComment(Edit.AddComment edit) {
            return 0L;
        }

        @Override
        public Long addReply(Edit.AddReply edit) {
            return 0L;
        }

        @Override
        public Long resolveThread(Edit.ResolveThread edit) {
            return 0L;
        }

        private long allIn(Edit edit) {
            return before.paragraphsIn(Footprint.of(before, edit).range()).stream()
                    .mapToLong(it -> it.content().objects().size())
                    .sum();
        }
    }
}
