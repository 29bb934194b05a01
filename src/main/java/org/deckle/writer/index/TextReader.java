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
import org.deckle.document.snapshot.Item;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Line;
import org.deckle.document.snapshot.Lock;
import org.deckle.document.snapshot.Role;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;

/** Reads the paragraphs and tables of one story, in order. */
final class TextReader {
    private static final Pattern CELL_NAME = Pattern.compile("[A-Za-z]+(\\d+)(\\..*)?");
    private static final Role DRAWN = new Role(Kind.PLAIN, 0, "", "", "");

    private final Identities identities;
    private final Roles roles;
    private final Map<Long, List<Object>> floats;
    private final Agenda agenda;
    private Context context;

    /** The floats are those anchored to a paragraph as a whole, by the paragraph's key. */
    TextReader(Identities identities, Roles roles, Map<Long, List<Object>> floats, Story.Type story, Agenda agenda) {
        this.agenda = agenda;
        this.context = Context.startOf(story);
        this.identities = identities;
        this.roles = roles;
        this.floats = floats;
    }

    /** Puts a text on the agenda, and in the end passes on its parts. There are none if it is all hidden or deleted. */
    void read(XText text, Lock lock, Consumer<List<Part>> done) {
        List<Part> parts = new ArrayList<>();
        List<Physical> joined = new ArrayList<>();
        agenda.each(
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
                    Roles.Standing standing = roles.of(element);
                    Physical paragraph = paragraph(element, identities.of(element), text, standing, lock, false);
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
    List<Part> readDrawn(XText text, long key, Lock lock) {
        List<Part> parts = new ArrayList<>();
        Roles.Standing standing = new Roles.Standing(DRAWN, Roles.Section.NONE, false);
        for (Object element : Uno.elements(text)) {
            parts.add(
                    Part.Text.of(List.of(paragraph(element, (key << 32) + parts.size(), text, standing, lock, true))));
        }
        return parts;
    }

    private static void endLine(List<Physical> joined, List<Part> parts, boolean evenIfEmpty) {
        if (!joined.isEmpty()
                && (evenIfEmpty
                        || joined.stream().anyMatch(it -> !it.line().atoms().isEmpty()))) {
            parts.add(Part.Text.of(joined));
        }
        joined.clear();
    }

    private Physical paragraph(
            Object paragraph, long key, XText text, Roles.Standing standing, Lock outer, boolean drawn) {
        Lock lock = standing.section().lock() == Lock.NONE
                ? outer
                : standing.section().lock();
        Line.Setting setting = new Line.Setting(lock, standing.section().key(), standing.startsPage(), false, false, 0);
        Line empty = Line.of(key, "", List.of(), standing.role(), setting);
        Physical read = Physical.unread(paragraph, text, context, floats.getOrDefault(key, List.of()), empty, drawn)
                .reread(identities);
        context = read.exit();
        return read;
    }

    private void table(XTextTable table, XText text, Lock lock, Consumer<Part> ifShown) {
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
        List<Part.Row> rows = new ArrayList<>();
        agenda.each(
                names.entrySet().iterator(),
                row -> {
                    List<Part.Cell> cells = new ArrayList<>();
                    agenda.each(
                            row.getValue().iterator(),
                            name -> cell(table.getCellByName(name), name, lock, cells::add),
                            () -> {
                                independent.compareAndSet(true, cells.stream().allMatch(cell -> cell.rowSpan() == 1));
                                if (!cells.isEmpty() && !isDeleted(table, row.getKey(), cells, inDeletion)) {
                                    rows.add(new Part.Row(row.getKey(), cells));
                                }
                            });
                },
                () -> {
                    if (!rows.isEmpty()) {
                        ifShown.accept(new Part.Grid(table, text, ColumnSpans.of(table, rows), independent.get()));
                    }
                });
    }

    private void cell(XCell cell, String name, Lock outer, Consumer<Part.Cell> ifShown) {
        Lock lock = cell.getType() == CellContentType.FORMULA
                ? Lock.GENERATED
                : Uno.flag(cell, "IsProtected") ? Lock.PROTECTED : outer;
        int rowSpan = Math.max(1, ((Number) Uno.get(cell, "RowSpan")).intValue());
        read(Uno.as(XText.class, cell), lock, parts -> {
            if (!parts.isEmpty()) {
                ifShown.accept(new Part.Cell(name, parts, 1, rowSpan));
            }
        });
    }

    private static boolean isDeleted(XTextTable table, int row, List<Part.Cell> cells, boolean inDeletion) {
        List<Physical> paragraphs =
                cells.stream().flatMap(cell -> Part.physicals(cell.parts())).toList();
        return paragraphs.stream()
                        .map(Physical::line)
                        .allMatch(line -> line.atomCount()
                                == line.items().stream()
                                        .filter(item -> item.mobility() == Item.Mobility.FLOATING)
                                        .count())
                && paragraphs.stream().anyMatch(Physical::hasDeletion)
                && (inDeletion || !Uno.flag(Uno.call(() -> table.getRows().getByIndex(row)), "HasTextChangesOnly"));
    }
}
