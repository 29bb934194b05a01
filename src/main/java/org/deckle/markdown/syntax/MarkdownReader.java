package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.commonmark.ext.footnotes.FootnoteDefinition;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.deckle.document.Refusal;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Marks;
import org.deckle.text.TagSyntax;
import org.deckle.text.TagSyntax.Token;
import org.jspecify.annotations.Nullable;

/** Reads Markdown as blocks. Paragraphs keep the white space that commonmark leaves at their ends. */
public final class MarkdownReader {
    static final int DEEPEST_NESTING = 40;

    private static final StrikethroughExtension STRIKE = (StrikethroughExtension)
            StrikethroughExtension.builder().requireTwoTildes(true).build();

    // Indented code and HTML blocks are off: models indent by accident, and start lines with tags.
    private static final Parser BLOCKS = Parser.builder()
            .extensions(List.of(STRIKE, TablesExtension.create(), FootnotesExtension.create()))
            .enabledBlockTypes(Set.of(
                    Heading.class, FencedCodeBlock.class, BlockQuote.class, ThematicBreak.class, ListBlock.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .maxOpenBlockParsers(4 * DEEPEST_NESTING)
            .customInlineContentParserFactory(new SignParser.Factory())
            .maxInlineNesting(4 * DEEPEST_NESTING)
            .build();
    private static final Parser LINE = Parser.builder()
            .extensions(List.of(STRIKE))
            .enabledBlockTypes(Set.of())
            .customInlineContentParserFactory(new SignParser.Factory())
            .maxInlineNesting(4 * DEEPEST_NESTING)
            .build();

    private final TagLexer scan;
    private final Predicate<String> isLiteral;
    private final Iterator<TagLexer.Chunk> chunks;
    private final List<MarkdownDocument.Aside> asides = new ArrayList<>();

    private MarkdownReader(String markdown, boolean makesObjects, Predicate<String> isLiteral) {
        this.scan = new TagLexer(markdown, makesObjects, isLiteral);
        this.isLiteral = isLiteral;
        this.chunks = scan.chunks().iterator();
    }

    /** The predicate says whether markup that cannot be read, such as a lone "**", is text that is there already. */
    public static MarkdownDocument read(String markdown, Predicate<String> isLiteral) {
        return read(markdown, false, isLiteral);
    }

    /** The same for Markdown that can make fields, formulas and the like. */
    public static MarkdownDocument read(String markdown, boolean makesObjects, Predicate<String> isLiteral) {
        MarkdownReader reader = new MarkdownReader(markdown, makesObjects, isLiteral);
        return new MarkdownDocument(reader.blocksUntil("", 0), reader.asides);
    }

    /** Reads a line in which nothing starts a block. */
    static List<Atom> line(String markdown, Predicate<String> isLiteral) {
        TagLexer scan = new TagLexer(markdown, false, isLiteral);
        Node paragraph = LINE.parse(scan.chunks().get(0).markdown()).getFirstChild();
        return paragraph == null ? List.of() : new InlineReader(scan, isLiteral, paragraph).atoms();
    }

    /** Reads a line with no repairs. */
    public static List<Atom> strictLine(String markdown) {
        return line(markdown, text -> true);
    }

    static void checkDepth(int depth) {
        if (depth > DEEPEST_NESTING) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "The Markdown is nested more than " + DEEPEST_NESTING + " deep. Send it with less nesting.");
        }
    }

    private List<Block> blocksUntil(String closing, int depth) {
        checkDepth(depth);
        List<Block> blocks = new ArrayList<>();
        while (true) {
            TagLexer.Chunk chunk = chunks.next();
            String source = PipeTables.mended(chunk.markdown(), isLiteral);
            children(BLOCKS.parse(source), new Context(source, Kind.PLAIN, 0, depth), blocks);
            Token tag = chunk.tag();
            if (tag == null ? closing.isEmpty() : tag.closing() && tag.name().equals(closing)) {
                return blocks;
            }
            if (tag == null || tag.closing() || tag.name().matches("tr|td|th|thead|tbody")) {
                throw misplaced(tag, closing);
            }
            InlineReader.requireOnly(tag, tag.name().equals("table") ? "" : "id");
            if (tag.name().equals("table")) {
                blocks.add(taggedTable(depth + 1));
            } else {
                Story.Type type = Story.Type.valueOf(tag.name().toUpperCase(Locale.ROOT));
                List<Block> content = blocksUntil(tag.name(), depth + 1);
                asides.add(new MarkdownDocument.Aside(type, tag.attribute("id"), content));
            }
        }
    }

    private Block.Grid taggedTable(int depth) {
        List<List<Block.Cell>> rows = new ArrayList<>();
        while (true) {
            TagLexer.Chunk chunk = chunks.next();
            Token tag = chunk.tag();
            if (!chunk.markdown().isBlank()) {
                throw InlineReader.bad("There is text in a <table> outside its cells. Put it between <td> and </td>.");
            }
            if (tag != null && tag.name().equals("table") && tag.closing()) {
                rows.removeIf(List::isEmpty);
                if (rows.isEmpty()) {
                    throw InlineReader.bad("A <table> has no cells. Add rows, or leave the table out.");
                }
                return new Block.Grid(rows);
            }
            if (tag != null && tag.name().matches("tr|td|th|thead|tbody")) {
                InlineReader.requireOnly(tag, "colspan", "rowspan");
            }
            if (tag != null && tag.name().equals("tr")) {
                rows.add(new ArrayList<>());
            } else if (tag != null && tag.name().matches("td|th") && !tag.closing() && !rows.isEmpty()) {
                rows.get(rows.size() - 1)
                        .add(new Block.Cell(
                                blocksUntil(tag.name(), depth), span(tag, "colspan"), span(tag, "rowspan")));
            } else if (tag == null || !tag.name().matches("thead|tbody")) {
                throw misplaced(tag, "table");
            }
        }
    }

    private static int span(Token cell, String attribute) {
        String value = cell.attribute(attribute);
        return value.matches("[1-9]\\d{0,3}") ? Integer.parseInt(value) : 1;
    }

    private static Refusal misplaced(@Nullable Token found, String open) {
        return InlineReader.bad(
                found != null && open.isEmpty()
                        ? "<" + (found.closing() ? "/" : "") + found.name() + "> stands outside its opening tags. "
                                + "Send the whole element, or write \\< if it is meant as text."
                        : "<" + open + "> is not closed. Add </" + open + "> where it ends.");
    }

    private record Context(String source, Kind kind, int listDepth, int depth) {
        Context inside(Kind inner, int lists) {
            checkDepth(depth + 1);
            return new Context(source, inner, listDepth + lists, depth + 1);
        }
    }

    private void children(Node parent, Context context, List<Block> blocks) {
        for (Node node : childrenOf(parent)) {
            block(node, context, blocks);
        }
    }

    private void block(Node node, Context context, List<Block> blocks) {
        if (node instanceof Paragraph) {
            blocks.addAll(Standalones.parted(text(node, context.kind, 0, "")));
        } else if (node instanceof Heading && node.getFirstChild() == null) {
            blocks.add(Block.Text.plain(Atom.of(sourceOf(node, context.source).strip(), Marks.NONE)));
        } else if (node instanceof Heading heading) {
            blocks.addAll(Standalones.parted(text(node, Kind.HEADING, heading.getLevel(), "")));
        } else if (node instanceof FencedCodeBlock code) {
            blocks.add(new Block.Text(Kind.CODE, 0, "", InlineReader.literal(code.getLiteral(), Marks.NONE)));
        } else if (node instanceof ThematicBreak) {
            blocks.add(ruleOrBlank(sourceOf(node, context.source).strip(), context.kind));
        } else if (node instanceof BlockQuote) {
            children(node, context.inside(Kind.QUOTE, 0), blocks);
        } else if (node instanceof ListBlock list) {
            list(list, context, blocks);
        } else if (node instanceof TableBlock) {
            blocks.add(pipeTable(node, context.source));
        } else if (node instanceof FootnoteDefinition note) {
            List<Block> content = new ArrayList<>();
            children(node, context.inside(Kind.PLAIN, 0), content);
            asides.add(new MarkdownDocument.Aside(Story.Type.NOTE, TagSyntax.noteId(note.getLabel()), content));
        } else {
            linkDefinition(node, context.source);
        }
    }

    /** More underscores than a rule needs are a line to sign on. */
    private static Block.Text ruleOrBlank(String line, Kind kind) {
        return line.contains("____")
                ? new Block.Text(kind, 0, "", Atom.of(line, Marks.NONE))
                : new Block.Text(Kind.RULE, 0, "", List.of());
    }

    /** Commonmark takes "[Name]: value" for the address of a link, and it would vanish if nothing used it. */
    private static void linkDefinition(Node node, String source) {
        String line = sourceOf(node, source);
        if (!line.matches("(?s).*]:\\s*<?(https?:|mailto:|#).*")) {
            throw InlineReader.bad("\"" + line + "\" reads as the address of a link. Write \\[ if it is text.");
        }
    }

    private void list(ListBlock list, Context context, List<Block> blocks) {
        if (list.getFirstChild() == list.getLastChild() && list.getFirstChild().getFirstChild() == null) {
            // A lone "-" or "2025." is text.
            blocks.add(Block.Text.plain(Atom.of(sourceOf(list, context.source).strip(), Marks.NONE)));
        }
        int count = 0;
        for (Node item : childrenOf(list)) {
            String number = list instanceof OrderedList ordered
                    ? Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) + count++ + "."
                    : "";
            for (Node node : childrenOf(item)) {
                if (node instanceof Paragraph && node.getPrevious() == null) {
                    blocks.addAll(Standalones.parted(
                            text(node, number.isEmpty() ? Kind.BULLET : Kind.NUMBERED, context.listDepth, number)));
                } else {
                    block(node, context.inside(Kind.PLAIN, 1), blocks);
                }
            }
        }
    }

    private Block.Grid pipeTable(Node table, String source) {
        List<List<Block.Cell>> rows = new ArrayList<>();
        for (Node part : childrenOf(table)) {
            for (Node row : childrenOf(part)) {
                List<Block.Cell> cells = childrenOf(row).stream()
                        .map(cell -> new Block.Cell(
                                List.of(text(cell, Kind.PLAIN, 0, "")),
                                1,
                                1,
                                Optional.ofNullable(((TableCell) cell).getAlignment())
                                        .map(side -> FormatChange.Alignment.valueOf(side.name()))))
                        .toList();
                // Commonmark drops the cells past the header's last without a word.
                String line = sourceOf(row, source).strip().replaceFirst("^\\|", "");
                if (PipeTables.CELL_BORDER
                        .splitAsStream(line)
                        .skip(cells.size())
                        .anyMatch(cell -> !cell.isBlank())) {
                    throw InlineReader.bad("Row " + (rows.size() + 1) + " of a table has more cells than its first "
                            + "row. Give every row " + cells.size() + " cells, and write \\| for a | in the text.");
                }
                rows.add(cells);
            }
        }
        return new Block.Grid(rows);
    }

    private Block.Text text(Node node, Kind kind, int depth, String ordinal) {
        InlineReader inline = new InlineReader(scan, isLiteral, node);
        if (inline.number().isEmpty()) {
            return new Block.Text(kind, depth, ordinal, inline.atoms());
        }
        return new Block.Text(
                kind == Kind.HEADING ? kind : Kind.NUMBERED, depth, inline.number(), Atoms.trim(inline.atoms()));
    }

    private static String sourceOf(Node node, String source) {
        if (node.getSourceSpans().isEmpty()) {
            return "";
        }
        SourceSpan span = node.getSourceSpans().get(0);
        return source.substring(span.getInputIndex(), span.getInputIndex() + span.getLength());
    }

    private static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
