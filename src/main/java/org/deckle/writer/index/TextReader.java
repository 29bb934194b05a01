package org.deckle.writer.index;

import com.sun.star.table.CellContentType;
import com.sun.star.table.XCell;
import com.sun.star.text.XText;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;

/** Reads the paragraphs and tables of one story, in order. */
final class TextReader {
    private static final Pattern CELL_NAME = Pattern.compile("[A-Za-z]+(\\d+)(\\..*)?");
    private static final Role DRAWN = new Role(Kind.PLAIN, 0, "", "", "");

    private final Identities identities;
    private final RoleReader roles;
    private final Map<Long, List<Object>> floats;
    private final WorkQueue queue;
    private OpenRanges context;

    /** The floats are those anchored to a paragraph as a whole, by the paragraph's key. */
    TextReader(
            Identities identities,
            RoleReader roles,
            Map<Long, List<Object>> floats,
            Story.Type story,
            WorkQueue queue) {
        this.queue = queue;
        this.context = OpenRanges.startOf(story);
        this.identities = identities;
        this.roles = roles;
        this.floats = floats;
    }

    /** Puts a text on the agenda, and in the end passes on its parts. There are none if it is all hidden or deleted. */
    void read(XText text, Protection lock, Consumer<List<IndexNode>> done) {
        List<IndexNode> parts = new ArrayList<>();
        List<WriterParagraph> joined = new ArrayList<>();
        queue.each(
                Uno.iterator(text),
                element -> {
                    Optional<XTextTable> table = Uno.maybe(XTextTable.class, element);
                    if (table.isPresent()) {
                        table(table.get(), text, lock, grid -> {
                            endLine(joined, parts, false);
                            parts.add(grid);
                        });
                        return;
                    }
                    RoleReader.Standing standing = roles.of(element);
                    WriterParagraph paragraph = paragraph(element, identities.of(element), text, standing, lock, false);
                    if (standing.section().visible()) {
                        joined.add(paragraph);
                        if (!context.isDeleted()) {
                            endLine(joined, parts, true);
                        }
                    }
                },
                () -> {
                    endLine(joined, parts, parts.isEmpty());
                    done.accept(parts);
                });
    }

    /** The paragraphs of a drawing have no identity, so they are told by their place. */
    List<IndexNode> readDrawn(XText text, long key, Protection lock) {
        List<IndexNode> parts = new ArrayList<>();
        RoleReader.Standing standing = new RoleReader.Standing(DRAWN, RoleReader.Section.NONE, false);
        for (Object element : Uno.elements(text)) {
            parts.add(IndexNode.Text.of(
                    List.of(paragraph(element, (key << 32) + parts.size(), text, standing, lock, true))));
        }
        return parts;
    }

    private static void endLine(List<WriterParagraph> joined, List<IndexNode> parts, boolean evenIfEmpty) {
        if (!joined.isEmpty()
                && (evenIfEmpty
                        || joined.stream().anyMatch(it -> !it.content().atoms().isEmpty()))) {
            parts.add(IndexNode.Text.of(joined));
        }
        joined.clear();
    }

    private WriterParagraph paragraph(
            Object paragraph, long key, XText text, RoleReader.Standing standing, Protection outer, boolean drawn) {
        Protection lock = standing.section().lock() == Protection.NONE
                ? outer
                : standing.section().lock();
        ParagraphContent.Placement setting =
                new ParagraphContent.Placement(lock, standing.section().key(), standing.startsPage(), false, false, 0);
        ParagraphContent empty = ParagraphContent.of(key, "", List.of(), standing.role(), setting);
        WriterParagraph read = WriterParagraph.unread(
                        paragraph, text, context, floats.getOrDefault(key, List.of()), empty, drawn)
                .reread(identities);
        context = read.exit();
        return read;
    }

    private void table(XTextTable table, XText text, Protection lock, Consumer<IndexNode> ifShown) {
        Map<Integer, List<String>> names = new TreeMap<>();
        boolean split = false;
        for (String name : table.getCellNames()) {
            Matcher parts = CELL_NAME.matcher(name);
            if (parts.matches()) {
                names.computeIfAbsent(Integer.parseInt(parts.group(1)) - 1, row -> new ArrayList<>())
                        .add(name);
                split |= parts.group(2) != null;
            }
        }
        var independent = new AtomicBoolean(!split);
        boolean inDeletion = context.isDeleted();
        List<IndexNode.Row> rows = new ArrayList<>();
        queue.each(
                names.entrySet().iterator(),
                row -> {
                    List<IndexNode.Cell> cells = new ArrayList<>();
                    queue.each(
                            row.getValue().iterator(),
                            name -> cell(table.getCellByName(name), name, lock, cells::add),
                            () -> {
                                independent.compareAndSet(true, cells.stream().allMatch(cell -> cell.rowSpan() == 1));
                                if (!cells.isEmpty() && !isDeleted(table, row.getKey(), cells, inDeletion)) {
                                    rows.add(new IndexNode.Row(row.getKey(), cells));
                                }
                            });
                },
                () -> {
                    if (!rows.isEmpty()) {
                        ifShown.accept(new IndexNode.Grid(table, text, ColumnSpans.of(table, rows), independent.get()));
                    }
                });
    }

    private void cell(XCell cell, String name, Protection outer, Consumer<IndexNode.Cell> ifShown) {
        Protection lock = cell.getType() == CellContentType.FORMULA
                ? Protection.GENERATED
                : Uno.flag(cell, "IsProtected") ? Protection.PROTECTED : outer;
        int rowSpan = Math.max(1, ((Number) Uno.get(cell, "RowSpan")).intValue());
        read(Uno.as(XText.class, cell), lock, parts -> {
            if (!parts.isEmpty()) {
                ifShown.accept(new IndexNode.Cell(name, parts, 1, rowSpan));
            }
        });
    }

    private static boolean isDeleted(XTextTable table, int row, List<IndexNode.Cell> cells, boolean inDeletion) {
        List<WriterParagraph> paragraphs = cells.stream()
                .flatMap(cell -> IndexNode.writerParagraphs(cell.parts()))
                .toList();
        return paragraphs.stream()
                        .map(WriterParagraph::content)
                        .allMatch(line -> line.atomCount()
                                == line.objects().stream()
                                        .filter(item -> item.mobility() == InlineObject.Mobility.FLOATING)
                                        .count())
                && paragraphs.stream().anyMatch(WriterParagraph::hasDeletion)
                && (inDeletion || !Uno.flag(Uno.call(() -> table.getRows().getByIndex(row)), "HasTextChangesOnly"));
    }
}
