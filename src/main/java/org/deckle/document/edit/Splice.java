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

    /** An edit that changes no text gives an empty one, at its start. */
    public static Splice of(Snapshot snapshot, Edit edit) {
        return edit.accept(new Finder(snapshot, Footprint.of(snapshot, edit).range()));
    }

    private record Finder(Snapshot snapshot, Range place) implements Edit.Visitor<Splice> {

        @Override
        public Splice replace(Edit.Replace edit) {
            return new Splice(place, content(snapshot, edit.content()));
        }

        @Override
        public Splice emphasise(Edit.Emphasise edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice join(Edit.Join edit) {
            return new Splice(new Range(place.end() - 1, place.end()), "");
        }

        @Override
        public Splice reshape(Edit.Reshape edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice insert(Edit.Insert edit) {
            return new Splice(
                    Range.at(edit.side().isBefore() ? place.start() : place.end()), blocks(snapshot, edit.blocks()));
        }

        @Override
        public Splice delete(Edit.Delete edit) {
            return new Splice(place, "");
        }

        @Override
        public Splice insertRows(Edit.InsertRows edit) {
            List<Table.Row> old = snapshot.tables().get(edit.table()).rows();
            int at = edit.row() < old.size() ? old.get(edit.row()).range().start() : place.end();
            return new Splice(Range.at(at), rows(snapshot, edit.rows()));
        }

        @Override
        public Splice deleteRow(Edit.DeleteRow edit) {
            return new Splice(place, "");
        }

        @Override
        public Splice deleteTable(Edit.DeleteTable edit) {
            return new Splice(place, "");
        }

        @Override
        public Splice restyle(Edit.Restyle edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice setLanguage(Edit.SetLanguage edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice turnTable(Edit.TurnTable edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice relabel(Edit.Relabel edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice updateContents(Edit.UpdateContents edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice insertCell(Edit.InsertCell edit) {
            Table.Row row = snapshot.tables().get(edit.table()).rows().get(edit.row());
            int at = edit.column() < row.cells().size()
                    ? row.cells().get(edit.column()).flow().range().start()
                    : row.range().end();
            return new Splice(Range.at(at), rows(snapshot, List.of(new NewBlock.Cells(List.of(edit.blocks())))));
        }

        @Override
        public Splice deleteColumn(Edit.DeleteColumn edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice changeObject(Edit.ChangeObject edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice shadeCell(Edit.ShadeCell edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice setWidths(Edit.SetWidths edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice setPage(Edit.SetPage edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice addPageText(Edit.AddPageText edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice defineStyle(Edit.DefineStyle edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice addComment(Edit.AddComment edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice addReply(Edit.AddReply edit) {
            return new Splice(Range.at(place.start()), "");
        }

        @Override
        public Splice resolveThread(Edit.ResolveThread edit) {
            return new Splice(Range.at(place.start()), "");
        }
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
