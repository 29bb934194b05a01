package org.deckle.tools;

import java.util.function.Function;
import org.deckle.document.Node;
import org.deckle.document.Paragraph;
import org.deckle.document.Range;
import org.deckle.markdown.Draft;
import org.deckle.markdown.Seen;

/** One place that a write goes to. */
sealed interface Target {
    Range range();

    /** Text to replace. */
    record Text(Range range, Draft draft, boolean paragraphEdges, Function<Paragraph, Seen> seen) implements Target {}

    /** New paragraphs beside a paragraph or a table. */
    record Beside(Node node, boolean before, Draft draft) implements Target {
        @Override
        public Range range() {
            return Range.at(before ? node.range().start() : node.range().end());
        }
    }

    Draft draft();
}
