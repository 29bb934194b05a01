package org.deckle.tools.locate;

import java.util.Optional;
import java.util.function.Function;
import org.deckle.document.snapshot.Node;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.ShownFormatting;

/** One place that a write goes to. */
public sealed interface Target {
    Range range();

    /** Text to replace. */
    record Text(Range range, ParsedMarkdown draft, boolean paragraphEdges, Function<Paragraph, ShownFormatting> seen)
            implements Target {}

    /** New paragraphs beside a paragraph or a table, and perhaps beside all of a numbered clause. */
    record Beside(Node node, boolean before, ParsedMarkdown draft, Optional<Paragraph> clause) implements Target {
        @Override
        public Range range() {
            return Range.at(before ? node.range().start() : node.range().end());
        }
    }

    ParsedMarkdown draft();

    default Target with(ParsedMarkdown draft) {
        if (this instanceof Beside beside) {
            return new Beside(beside.node, beside.before, draft, beside.clause);
        }
        Text text = (Text) this;
        return new Text(text.range, draft, text.paragraphEdges, text.seen);
    }
}
