package org.deckle.markdown.view;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.syntax.InlineWriter;
import org.deckle.markdown.syntax.MarkdownWriter;
import org.deckle.markdown.tree.MarkdownDocument;

/**
 * What a range of the document holds.
 *
 * @param main the running text: that of the body, or of the one story or cell that the range lies in
 * @param asides the other stories that the range touches, and the notes that it cites
 */
public record Passage(List<View> main, List<StoryView> asides) {
    public record StoryView(Story story, String id, List<View> views) {}

    public String markdown() {
        // An empty paragraph is not shown, but the spaces between two words are.
        if (main.size() == 1
                && main.get(0) instanceof ParagraphView piece
                && piece.isBlank()
                && !piece.window().isEmpty()) {
            return InlineWriter.write(piece.block().atoms());
        }
        return MarkdownWriter.write(new MarkdownDocument(
                View.blocks(main),
                asides.stream()
                        .map(aside ->
                                new MarkdownDocument.Aside(aside.story.type(), aside.id, View.blocks(aside.views)))
                        // An empty note is shown so that its marker has a definition.
                        .filter(aside -> aside.type() == Story.Type.NOTE
                                || !aside.blocks().isEmpty())
                        .toList()));
    }

    /** The ranges of the notes that come with the passage. */
    public List<Range> notesCited() {
        return asides.stream()
                .filter(aside -> aside.story.type() == Story.Type.NOTE)
                .map(aside -> new Range(
                        aside.views.get(0).node().range().start(),
                        aside.views.get(aside.views.size() - 1).node().range().end()))
                .toList();
    }

    public Stream<ParagraphView> paragraphs() {
        return Stream.concat(View.paragraphs(main), asides.stream().flatMap(aside -> View.paragraphs(aside.views)));
    }
}
