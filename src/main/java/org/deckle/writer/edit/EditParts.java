package org.deckle.writer.edit;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;

/** Lists what edits hold, however deep in new tables and notes. */
final class EditParts {
    private EditParts() {}

    static Stream<NewInline> content(Edit edit) {
        return Stream.concat(
                edit instanceof Edit.Replace replace ? replace.content().stream() : Stream.empty(),
                paragraphs(edit).flatMap(paragraph -> paragraph.content().stream()));
    }

    static Stream<ParagraphSpec> shapes(Edit edit) {
        return Stream.of(
                        edit instanceof Edit.Reshape reshape
                                ? Stream.of(reshape.shape())
                                : Stream.<ParagraphSpec>empty(),
                        paragraphs(edit).map(NewBlock.Text::shape),
                        content(edit)
                                .flatMap(fresh -> Stream.ofNullable(
                                        fresh instanceof NewInline.Break split ? split.shape() : null)))
                .flatMap(shapes -> shapes);
    }

    private static Stream<NewBlock.Text> paragraphs(Edit edit) {
        if (edit instanceof Edit.Insert insert) {
            return paragraphs(insert.blocks());
        }
        return edit instanceof Edit.InsertRows insert
                ? paragraphs(List.of(new NewBlock.Grid(insert.rows())))
                : Stream.empty();
    }

    private static Stream<NewBlock.Text> paragraphs(List<NewBlock> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof NewBlock.Grid grid
                        ? grid.rows().stream()
                                .flatMap(row -> row.cells().stream())
                                .flatMap(EditParts::paragraphs)
                        : Stream.of((NewBlock.Text) block));
    }
}
