package org.deckle.markdown.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.text.TagSyntax;

/** Writes blocks as Markdown. */
public final class MarkdownWriter {
    private MarkdownWriter() {}

    public static String write(MarkdownDocument page) {
        return Stream.concat(
                        Stream.of(write(page.blocks())), page.asides().stream().map(MarkdownWriter::aside))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private static String aside(MarkdownDocument.Aside aside) {
        String content = write(aside.blocks());
        String opening = TagSyntax.storyOpening(aside.type(), aside.id());
        if (aside.type() == Story.Type.NOTE) {
            return (opening + " " + content.replaceAll("\n(?=[^\n])", "\n    ")).stripTrailing();
        }
        return opening + padded(aside.blocks(), content) + TagSyntax.storyClosing(aside.type());
    }

    private static String write(List<Block> blocks) {
        StringBuilder out = new StringBuilder();
        List<Integer> indents = new ArrayList<>();
        for (Block block : blocks) {
            if (block instanceof Block.Text item && item.kind().isListItem()) {
                appendItem(item, indents, out);
            } else {
                indents.clear();
                out.append(out.isEmpty() ? "" : "\n\n");
                out.append(block instanceof Block.Grid grid ? table(grid) : paragraph((Block.Text) block));
            }
        }
        return out.toString();
    }

    /** The indents are the columns at which the text of the open items starts. */
    private static void appendItem(Block.Text item, List<Integer> indents, StringBuilder out) {
        int depth = Math.min(item.depth(), indents.size());
        // A nested list that does not start at 1 would be read as more text of the item above.
        boolean needsGap =
                indents.isEmpty() || (depth == indents.size() && item.ordinal().orElse(1) != 1);
        if (!out.isEmpty()) {
            out.append(needsGap ? "\n\n" : "\n");
        }
        indents.subList(depth, indents.size()).clear();
        String marker = " ".repeat(depth == 0 ? 0 : indents.get(depth - 1))
                + (item.ordinal().isPresent() ? item.number() : "-") + " ";
        indents.add(marker.length());
        out.append(marker).append(line(item));
    }

    private static String paragraph(Block.Text text) {
        return switch (text.kind()) {
            case HEADING -> "#".repeat(text.depth()) + " " + line(text).replaceFirst("(?<=\\s)#(?=#*$)", "\\\\#");
            case QUOTE -> "> " + line(text);
            case CODE -> "```\n" + Atoms.text(text.atoms()) + "\n```";
            case RULE -> "---";
            case PLAIN, BULLET, NUMBERED -> line(text);
        };
    }

    private static String line(Block.Text text) {
        String line = InlineWriter.write(text.atoms());
        return text.number().isEmpty() || text.ordinal().isPresent()
                ? Escaping.lineStart(line)
                : TagSyntax.empty(TagSyntax.NUMBER, "text", Escaping.attribute(text.number())) + " " + line;
    }

    private static String table(Block.Grid grid) {
        int columns = grid.rows().get(0).size();
        boolean simple = grid.rows().stream()
                .allMatch(row -> row.size() == columns
                        && row.stream()
                                .allMatch(cell ->
                                        cell.columnSpan() == 1 && cell.rowSpan() == 1 && isOneLine(cell.blocks())));
        List<String> lines = new ArrayList<>();
        for (List<Block.Cell> row : grid.rows()) {
            lines.add(
                    simple
                            ? row.stream().map(MarkdownWriter::pipeCell).collect(Collectors.joining(" | ", "| ", " |"))
                            : row.stream()
                                    .map(MarkdownWriter::taggedCell)
                                    .collect(Collectors.joining(
                                            "", TagSyntax.opening(TagSyntax.ROW), TagSyntax.closing(TagSyntax.ROW))));
        }
        if (simple) {
            lines.add(1, "|" + " --- |".repeat(columns));
            return String.join("\n", lines);
        }
        return String.join(
                "\n", TagSyntax.opening(TagSyntax.TABLE), String.join("\n", lines), TagSyntax.closing(TagSyntax.TABLE));
    }

    private static String pipeCell(Block.Cell cell) {
        return cell.blocks().isEmpty()
                ? ""
                : InlineWriter.write(((Block.Text) cell.blocks().get(0)).atoms());
    }

    private static String taggedCell(Block.Cell cell) {
        return TagSyntax.cellOpening(cell.columnSpan(), cell.rowSpan())
                + padded(cell.blocks(), write(cell.blocks()))
                + TagSyntax.closing(TagSyntax.CELL);
    }

    private static String padded(List<Block> blocks, String content) {
        String gap = isOneLine(blocks) ? "" : "\n\n";
        return gap + content + gap;
    }

    private static boolean isOneLine(List<Block> blocks) {
        return blocks.isEmpty()
                || (blocks.size() == 1 && blocks.get(0) instanceof Block.Text text && text.kind() == Kind.PLAIN);
    }
}
