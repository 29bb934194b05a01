package org.deckle.markdown.tree;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Story;

/** A whole piece of Markdown: its running text, and the notes, frames, headers and footers that come with it. */
public record MarkdownDocument(List<Block> blocks, List<Aside> asides) {
    /** A story beside the running text. A note's id is that of its marker. */
    public record Aside(Story.Type type, String id, List<Block> blocks) {}

    public Stream<Block.Text> texts() {
        return Stream.concat(Block.texts(blocks), asides.stream().flatMap(aside -> Block.texts(aside.blocks)));
    }

    public MarkdownDocument map(UnaryOperator<Block.Text> change) {
        return new MarkdownDocument(
                Block.map(blocks, change),
                asides.stream()
                        .map(aside -> new Aside(aside.type, aside.id, Block.map(aside.blocks, change)))
                        .toList());
    }
}
