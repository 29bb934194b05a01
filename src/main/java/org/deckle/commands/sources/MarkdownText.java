package org.deckle.commands.sources;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.deckle.document.snapshot.Kind;
import org.deckle.tools.source.PlainText;

/** Reads the words of a Markdown file, with its headings, lists and tables. */
final class MarkdownText extends AbstractVisitor {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    private final PlainText text;

    private MarkdownText(PlainText text) {
        this.text = text;
    }

    static void add(String markdown, PlainText text) {
        Parser.builder().extensions(TABLES).build().parse(markdown).accept(new MarkdownText(text));
    }

    @Override
    public void visit(Heading heading) {
        text.add(Kind.HEADING, heading.getLevel(), "", words(heading));
    }

    @Override
    public void visit(Paragraph paragraph) {
        if (!(paragraph.getParent() instanceof ListItem item) || paragraph.getPrevious() != null) {
            text.add(words(paragraph));
            return;
        }
        int level = (int) Stream.iterate(item.getParent(), Objects::nonNull, Node::getParent)
                .filter(ListItem.class::isInstance)
                .count();
        if (item.getParent() instanceof OrderedList list) {
            long number = Objects.requireNonNullElse(list.getMarkerStartNumber(), 1)
                    + Stream.iterate(item.getPrevious(), Objects::nonNull, Node::getPrevious)
                            .count();
            text.add(Kind.NUMBERED, level, number + ".", words(paragraph));
        } else {
            text.add(Kind.BULLET, level, "", words(paragraph));
        }
    }

    @Override
    public void visit(FencedCodeBlock code) {
        code.getLiteral().lines().forEach(text::add);
    }

    @Override
    public void visit(IndentedCodeBlock code) {
        code.getLiteral().lines().forEach(text::add);
    }

    @Override
    public void visit(HtmlBlock html) {
        html.getLiteral().lines().forEach(text::add);
    }

    @Override
    public void visit(CustomBlock table) {
        text.addTable(children(table)
                .flatMap(MarkdownText::children)
                .map(row -> children(row).map(MarkdownText::words).toList())
                .toList());
    }

    private static String words(Node block) {
        return children(block)
                .map(node -> node instanceof Text own
                        ? own.getLiteral()
                        : node instanceof Code code
                                ? code.getLiteral()
                                : node instanceof HtmlInline html
                                        ? html.getLiteral()
                                        : node.getFirstChild() == null ? " " : words(node))
                .collect(Collectors.joining());
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
