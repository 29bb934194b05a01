package org.deckle.document.edit;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Table;

/**
 * What an edit does to the offset space.
 *
 * @param text the new text, with a placeholder for each character that an object shows
 */
public record Splice(Range range, String text) {
    private static final String PLACEHOLDER = String.valueOf(InlineObject.PLACEHOLDER);

    public static Splice of(Snapshot snapshot, Edit edit) {
        if (edit instanceof Edit.Replace replace) {
            Range range = atoms(snapshot, replace.paragraph(), replace.from(), replace.to());
            return new Splice(range, content(snapshot, replace.content()));
        }
        if (edit instanceof Edit.Emphasise emphasise) {
            return new Splice(atoms(snapshot, emphasise.paragraph(), emphasise.from(), emphasise.from()), "");
        }
        if (edit instanceof Edit.Reshape reshape) {
            return new Splice(atoms(snapshot, reshape.paragraph(), 0, 0), "");
        }
        if (edit instanceof Edit.Join join) {
            int end = snapshot.paragraphs().get(join.paragraph()).end();
            return new Splice(new Range(end, end + 1), "");
        }
        if (edit instanceof Edit.Delete delete) {
            return new Splice(snapshot.paragraphs().get(delete.paragraph()).range(), "");
        }
        if (edit instanceof Edit.Insert insert) {
            Range beside = insert.side().neighbour(snapshot, insert.index()).range();
            return new Splice(
                    Range.at(insert.side().isBefore() ? beside.start() : beside.end()),
                    blocks(snapshot, insert.blocks()));
        }
        if (edit instanceof Edit.InsertRows insert) {
            Table table = snapshot.tables().get(insert.table());
            int at = insert.row() < table.rows().size()
                    ? table.rows().get(insert.row()).range().start()
                    : table.range().end();
            return new Splice(Range.at(at), rows(snapshot, insert.rows()));
        }
        if (edit instanceof Edit.DeleteRow delete) {
            return new Splice(
                    snapshot.tables()
                            .get(delete.table())
                            .rows()
                            .get(delete.row())
                            .range(),
                    "");
        }
        return new Splice(
                snapshot.tables().get(((Edit.DeleteTable) edit).table()).range(), "");
    }

    public int length() {
        return text.codePointCount(0, text.length());
    }

    public int growth() {
        return length() - range.length();
    }

    /** The text that a run of paragraphs should have after the splices, which lie in it in order. */
    public static String apply(List<Paragraph> paragraphs, List<Splice> splices) {
        StringBuilder before = new StringBuilder();
        paragraphs.forEach(
                paragraph -> before.append(masked(paragraph.content())).append('\n'));
        StringBuilder after = new StringBuilder();
        int offset = paragraphs.get(0).start();
        int index = 0;
        for (Splice splice : splices) {
            int start = before.offsetByCodePoints(index, splice.range.start() - offset);
            after.append(before, index, start).append(splice.text);
            index = before.offsetByCodePoints(start, splice.range.length());
            offset = splice.range.end();
        }
        return after.append(before, index, before.length()).toString();
    }

    private static String masked(ParagraphContent line) {
        if (line.objects().isEmpty()) {
            return line.atoms();
        }
        Iterator<InlineObject> items = line.objects().iterator();
        return Pattern.compile(PLACEHOLDER)
                .matcher(line.atoms())
                .replaceAll(found -> PLACEHOLDER.repeat(items.next().length()));
    }

    private static Range atoms(Snapshot snapshot, int index, int from, int to) {
        Paragraph paragraph = snapshot.paragraphs().get(index);
        return new Range(
                paragraph.start() + paragraph.content().offsetOfAtom(from),
                paragraph.start() + paragraph.content().offsetOfAtom(to));
    }

    private static String content(Snapshot snapshot, List<NewInline> content) {
        StringBuilder text = new StringBuilder();
        for (NewInline fresh : content) {
            if (fresh instanceof NewInline.Text words) {
                text.append(words.text());
            } else if (fresh instanceof NewInline.Break) {
                text.append('\n');
            } else if (fresh instanceof NewInline.Moved moved) {
                ParagraphContent line =
                        snapshot.paragraphs().get(moved.paragraph()).content();
                String whole = masked(line);
                text.append(
                        whole,
                        whole.offsetByCodePoints(0, line.offsetOfAtom(moved.from())),
                        whole.offsetByCodePoints(0, line.offsetOfAtom(moved.to())));
            }
        }
        return text.toString();
    }

    private static String blocks(Snapshot snapshot, List<NewBlock> blocks) {
        return blocks.stream()
                .map(block -> block instanceof NewBlock.Grid grid
                        ? rows(snapshot, grid.rows())
                        : content(snapshot, ((NewBlock.Text) block).content()) + "\n")
                .collect(Collectors.joining());
    }

    private static String rows(Snapshot snapshot, List<NewBlock.Cells> rows) {
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .map(cell -> cell.isEmpty() ? "\n" : blocks(snapshot, cell))
                .collect(Collectors.joining());
    }
}
