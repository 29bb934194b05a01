package org.deckle.markdown.view;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Node;
import org.deckle.markdown.tree.Block;

/** A paragraph or a table of the document, with the block that shows it. */
public sealed interface View permits ParagraphView, TableView {
    Node node();

    Block block();

    /** Empty paragraphs are not shown, and so no edit mentions them. */
    static List<View> shown(List<View> views) {
        return views.stream()
                .filter(view -> !(view instanceof ParagraphView paragraph && paragraph.isBlank()))
                .toList();
    }

    static List<Block> blocks(List<View> views) {
        return shown(views).stream().map(View::block).toList();
    }

    static Stream<ParagraphView> paragraphs(List<View> views) {
        return views.stream()
                .flatMap(view -> view instanceof TableView table
                        ? table.rows().stream()
                                .flatMap(row -> row.cells().stream())
                                .flatMap(cell -> paragraphs(cell.views()))
                        : Stream.of((ParagraphView) view));
    }
}
