package org.deckle.writer.index;

import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.Unshown;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Table;
import org.deckle.text.Elide;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;

/** The index of a document, and the one place where a number becomes a cursor or a cursor a number. */
public final class OffsetService {
    private final Identities identities;
    private final List<StoryReader.Content> stories;
    private final List<IndexNode.Text> nodes = new ArrayList<>();
    private final List<WriterParagraph> writerParagraphs = new ArrayList<>();
    private final List<IndexNode.Grid> tables = new ArrayList<>();
    private final Map<Long, Integer> indexOfKey = new HashMap<>();
    private final AcceptedNumbers numbers = new AcceptedNumbers();
    private final Snapshot snapshot;

    public OffsetService(List<StoryReader.Content> stories, Identities identities) {
        this.identities = identities;
        this.stories = stories;
        SnapshotBuilder builder = new SnapshotBuilder();
        stories.forEach(story -> builder.story(story.type(), story.key(), () -> layOut(story.parts(), builder)));
        this.snapshot = builder.build();
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public List<StoryReader.Content> stories() {
        return stories;
    }

    /** All of Writer's paragraphs that the index holds, in order. */
    List<WriterParagraph> writerParagraphs() {
        return writerParagraphs;
    }

    List<IndexNode.Grid> tables() {
        return tables;
    }

    public IndexNode.Text node(int paragraph) {
        return nodes.get(paragraph);
    }

    public Stream<WriterParagraph> paragraphsIn(Stream<Range> ranges) {
        return ranges.flatMap(range -> snapshot.paragraphsIn(range).stream())
                .map(Paragraph::index)
                .distinct()
                .map(index -> nodes.get(index).last());
    }

    public List<Unshown.InParagraph> unshown() {
        List<Unshown.InParagraph> found = new ArrayList<>();
        for (int index = 0; index < nodes.size(); index++) {
            for (WriterParagraph part : nodes.get(index).paragraphs()) {
                part.unshownAt(index).ifPresent(found::add);
            }
        }
        return found;
    }

    public IndexNode.Grid table(int index) {
        return tables.get(index);
    }

    /** Reads a line's pieces afresh, since holding the portions of every paragraph would slow Writer down. */
    public ParagraphPortions locate(int paragraph) {
        IndexNode.Text line = nodes.get(paragraph);
        List<Portion> pieces = new ArrayList<>();
        for (WriterParagraph physical : line.paragraphs()) {
            pieces.addAll(physical.read(identities).portions());
            if (physical.content().key() != line.last().content().key()) {
                XTextRange end = physical.end();
                pieces.add(new Portion(Portion.Type.UNSEEN, end, end, "", null, null, 0, physical.exit(), 0, false));
            }
        }
        if (!pieces.stream()
                .map(Portion::atoms)
                .collect(Collectors.joining())
                .equals(line.content().atoms())) {
            throw Refusal.overtaken();
        }
        return new ParagraphPortions(line, pieces);
    }

    /** Moves by code points, left if negative. It is right only within plain text. */
    public static XTextCursor move(XTextCursor cursor, int steps, boolean select) {
        for (int left = Math.abs(steps); left > 0; left -= Short.MAX_VALUE) {
            short some = (short) Math.min(left, Short.MAX_VALUE);
            if (!(steps > 0 ? cursor.goRight(some, select) : cursor.goLeft(some, select))) {
                throw new Uno.Failure("The cursor could not move");
            }
        }
        return cursor;
    }

    /** A cursor before an atom. It starts from the atom's portion, and moves only within plain text. */
    public XTextCursor before(ParagraphPortions line, int atom) {
        ParagraphPortions.Spot spot = line.spot(atom);
        return move(Cursors.startOf(line.portions().get(spot.portion()).first()), spot.offset(), false);
    }

    public XTextCursor after(ParagraphPortions line, int atom) {
        Portion piece = line.portionAt(atom);
        if (piece.type() == Portion.Type.TEXT) {
            return Cursors.next(before(line, atom), false);
        }
        boolean anchoredToParagraph = line.node().paragraphs().stream().anyMatch(it -> piece.isAmong(it.floats()));
        return anchoredToParagraph ? before(line, atom) : Cursors.endOf(piece.last());
    }

    public XTextCursor over(ParagraphPortions line, int from, int to) {
        return Cursors.between(before(line, from), after(line, to - 1));
    }

    /** A cursor at an offset, or after the object that the offset is within. */
    public XTextCursor at(int offset) {
        Paragraph paragraph = snapshot.paragraphAt(offset);
        ParagraphPortions line = locate(paragraph.index());
        int atom = Slice.of(paragraph, Range.at(offset)).atoms().start();
        return atom < paragraph.content().atomCount()
                ? before(line, atom)
                : line.node().last().end();
    }

    /** Where new text goes between two atoms: beside the one before, but in just the comments and control asked for. */
    public XTextCursor between(ParagraphPortions line, int atom, SpanStyle inside) {
        XTextCursor cursor = atom == 0 ? line.node().lead().start() : after(line, atom - 1);
        for (Portion piece : line.gapBefore(atom)) {
            boolean wanted = inside.comments().contains(piece.enclosure()) || inside.control() == piece.enclosure();
            if (wanted
                    && piece.type() == Portion.Type.CONTROL_START
                    && atom < line.node().content().atomCount()) {
                return before(line, atom);
            }
            if (piece.type() == (wanted ? Portion.Type.COMMENT_START : Portion.Type.CLOSE) && piece.enclosure() != 0) {
                cursor = Cursors.endOf(piece.last());
            }
        }

        return cursor;
    }

    /** The offset of a place, or empty if it is in no text of the index. */
    public Optional<Integer> offsetOf(XTextRange place) {
        return paragraphOf(place).map(paragraph -> offsetIn(paragraph, locate(paragraph.index()), place));
    }

    /** The range up to a place. It is empty if its start is in no text of the index. */
    public Optional<Range> rangeOf(XTextRange start, XTextRange end) {
        return paragraphOf(end).map(paragraph -> {
            ParagraphPortions line = locate(paragraph.index());
            int to = offsetIn(paragraph, line, end);
            int from = paragraphOf(start)
                    .map(it -> offsetIn(it, it.index() == paragraph.index() ? line : locate(it.index()), start))
                    .orElse(to);
            return new Range(Math.min(from, to), to);
        });
    }

    private int offsetIn(Paragraph paragraph, ParagraphPortions line, XTextRange place) {
        return paragraph.start() + paragraph.content().offsetOfAtom(atomsBefore(line, place));
    }

    private Optional<Paragraph> paragraphOf(XTextRange place) {
        if (indexOfKey.isEmpty()) {
            for (int index = 0; index < nodes.size(); index++) {
                for (WriterParagraph physical : nodes.get(index).paragraphs()) {
                    indexOfKey.put(physical.content().key(), index);
                }
            }
        }
        return Optional.ofNullable(indexOfKey.get(identities.of(Cursors.paragraph(place))))
                .map(snapshot.paragraphs()::get);
    }

    /** The range from the first of two cells of a table to the last. */
    public Optional<Range> rangeOf(XTextTable table, String firstCell, String lastCell) {
        XText first = Uno.as(XText.class, table.getCellByName(firstCell));
        XText last = Uno.as(XText.class, table.getCellByName(lastCell));
        return offsetOf(first.getStart())
                .flatMap(start ->
                        offsetOf(last.getEnd()).map(end -> new Range(Math.min(start, end), Math.max(start, end))));
    }

    private int atomsBefore(ParagraphPortions line, XTextRange place) {
        int atoms = 0;
        for (Portion piece : line.portions()) {
            if (piece.atoms().isEmpty()) {
                continue;
            }
            XTextCursor start = Cursors.startOf(piece.first());
            if (!Cursors.isBefore(start, place)) {
                break;
            }
            if (piece.type() == Portion.Type.TEXT && !Cursors.isBefore(Cursors.endOf(piece.last()), place)) {
                return atoms + Elide.length(Cursors.between(start, place).getString());
            }
            atoms += piece.atomCount();
        }
        return atoms;
    }

    private void layOut(List<IndexNode> parts, SnapshotBuilder builder) {
        for (IndexNode part : parts) {
            if (part instanceof IndexNode.Grid grid) {
                tables.add(grid);
                builder.table(
                        grid.rowsIndependent(),
                        () -> grid.rows().stream()
                                .map(row -> layOut(row, builder))
                                .toList());
            } else {
                nodes.add((IndexNode.Text) part);
                writerParagraphs.addAll(((IndexNode.Text) part).paragraphs());
                builder.paragraph(numbers.of((IndexNode.Text) part));
            }
        }
    }

    private Table.Row layOut(IndexNode.Row row, SnapshotBuilder builder) {
        return new Table.Row(row.cells().stream()
                .map(cell -> builder.cell(cell.columnSpan(), cell.rowSpan(), () -> layOut(cell.parts(), builder)))
                .toList());
    }
}
