package org.deckle.testing.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.SnapshotBuilder;
import org.deckle.document.snapshot.Story;
import org.deckle.document.snapshot.Table;

/** One state of a document: its entries, their snapshot, and where each paragraph and table lies among them. */
final class Layout {
    private static final long BODY = -1;

    /** A paragraph, by positions among the entries. It ends at the next thing that is visible and not inline. */
    record Line(int start, int end, Item.ParagraphStart head, List<Integer> atoms) {}

    /** A table, with the start of each row and then the position of its end. */
    record Rows(int start, List<Integer> edges) {
        int end() {
            return edges.get(edges.size() - 1) + 1;
        }
    }

    private final List<Entry> entries;
    private final List<Line> lines = new ArrayList<>();
    private final List<Rows> tables = new ArrayList<>();
    private final List<Long> notes = new ArrayList<>();
    private final Map<String, List<Integer>> counters = new HashMap<>();
    private final SnapshotBuilder builder = new SnapshotBuilder();
    private final Snapshot snapshot;
    private int at;

    Layout(List<Entry> entries) {
        this.entries = List.copyOf(entries);
        builder.story(Story.Type.BODY, BODY, this::flow);
        // A note whose marker has gone is out of sight.
        for (long note : List.copyOf(notes)) {
            at = entries.indexOf(Entry.of(new Item.NoteStart(note))) + 1;
            builder.story(Story.Type.NOTE, note, this::flow);
        }
        snapshot = builder.build();
    }

    List<Entry> entries() {
        return entries;
    }

    Item item(int position) {
        return entries.get(position).item();
    }

    Snapshot snapshot() {
        return snapshot;
    }

    Line line(int paragraph) {
        return lines.get(paragraph);
    }

    Rows table(int index) {
        return tables.get(index);
    }

    /** The positions of the letters in a range. */
    List<Integer> letters(Range range) {
        return snapshot.slicesIn(range).stream()
                .flatMap(slice -> line(slice.paragraph().index()).atoms().stream()
                        .filter(position -> item(position) instanceof Item.Letter)
                        .skip(slice.range().start() - (long) slice.paragraph().start())
                        .limit(slice.range().length()))
                .toList();
    }

    /** The offset of a position in a paragraph. */
    int offset(Paragraph paragraph, int position) {
        return paragraph.start()
                + (int) line(paragraph.index()).atoms().stream()
                        .filter(atom -> atom < position && item(atom) instanceof Item.Letter)
                        .count();
    }

    /** A paragraph's positions, with the deleted paragraphs and rows that no other paragraph has. */
    IntStream withHidden(Paragraph paragraph) {
        int from = line(paragraph.index()).start();
        if (snapshot.flowOf(paragraph).nodes().get(0).equals(paragraph)
                || item(previousVisible(from)) == Item.Grid.TABLE_END) {
            from = previousVisible(from) + 1;
        }
        return IntStream.range(from, line(paragraph.index()).end());
    }

    private int previousVisible(int position) {
        int before = position - 1;
        while (before >= 0 && !entries.get(before).isVisible()) {
            before--;
        }
        return before;
    }

    /** Moves on to the next visible item, and tests it. */
    private boolean isAt(Predicate<Item> test) {
        while (at < entries.size() && !entries.get(at).isVisible()) {
            at++;
        }
        return at < entries.size() && test.test(item(at));
    }

    private void flow() {
        while (isAt(it -> it instanceof Item.ParagraphStart || it == Item.Grid.TABLE)) {
            if (item(at) instanceof Item.ParagraphStart head) {
                paragraph(head);
            } else {
                builder.table(true, this::rows);
            }
        }
        if (isAt(Item::isInline)) {
            throw new IllegalStateException("Text stands outside any paragraph, at " + at);
        }
    }

    private List<Table.Row> rows() {
        List<Integer> edges = new ArrayList<>();
        tables.add(new Rows(at++, edges));
        List<Table.Row> rows = new ArrayList<>();
        while (isAt(Item.Grid.ROW::equals)) {
            edges.add(at++);
            List<Table.Cell> cells = new ArrayList<>();
            while (isAt(Item.Grid.CELL::equals)) {
                at++;
                cells.add(builder.cell(1, 1, this::flow));
            }
            rows.add(new Table.Row(cells));
        }
        edges.add(at++);
        return rows;
    }

    private void paragraph(Item.ParagraphStart head) {
        int start = at++;
        ParagraphStyle style = head.style();
        List<Integer> atoms = new ArrayList<>();
        List<InlineObject> objects = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean bold = true;
        for (; isAt(Item::isInline); at++) {
            if (item(at) instanceof Item.Letter letter) {
                atoms.add(at);
                text.appendCodePoint(letter.point());
                bold &= letter.look().seenOver(style.ambient()).contains(Emphasis.BOLD);
            } else if (item(at) instanceof Item.NoteMarker marker) {
                atoms.add(at);
                text.append(InlineObject.PLACEHOLDER);
                objects.add(
                        new InlineObject(marker.note(), InlineObject.Type.NOTE, "", "", InlineObject.Mobility.MOVABLE));
                notes.add(marker.note());
            }
        }
        lines.add(new Line(start, at, head, atoms));
        boolean conceals = at - start - 1 > atoms.size();
        builder.paragraph(ParagraphContent.of(
                head.key(),
                text.toString(),
                objects,
                new Role(style.kind(), style.level(), number(style), style.list(), style.name()),
                new ParagraphContent.Placement(
                        head.lock(),
                        head.lock() == Protection.NONE ? 0 : 1,
                        false,
                        conceals,
                        bold && !atoms.isEmpty(),
                        style.size())));
    }

    private String number(ParagraphStyle style) {
        if (style.kind() != Kind.NUMBERED) {
            return "";
        }
        List<Integer> counts = counters.computeIfAbsent(style.list(), unused -> new ArrayList<>());
        while (counts.size() <= style.level()) {
            counts.add(counts.isEmpty() ? style.first() - 1 : 0);
        }
        counts.subList(style.level() + 1, counts.size()).clear();
        counts.set(style.level(), counts.get(style.level()) + 1);
        return counts.get(style.level()) + ".";
    }
}
