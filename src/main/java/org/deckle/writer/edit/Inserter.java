package org.deckle.writer.edit;

import com.sun.star.beans.PropertyValue;
import com.sun.star.container.XIndexAccess;
import com.sun.star.table.XCell;
import com.sun.star.text.ControlCharacter;
import com.sun.star.text.XEndnotesSupplier;
import com.sun.star.text.XFootnote;
import com.sun.star.text.XFootnotesSupplier;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextPortionAppend;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Measure;
import org.deckle.document.edit.NewBlock;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Story;
import org.deckle.text.Elide;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.extras.TableLooks;
import org.deckle.writer.history.StepsAside;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.journal.EmptyRowMark;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.NewEnd;
import org.deckle.writer.journal.OthersInsertion;
import org.deckle.writer.journal.Surplus;
import org.deckle.writer.move.Mover;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.FormatWriter;
import org.deckle.writer.preserve.ParagraphFormat;
import org.deckle.writer.preserve.ParagraphState;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.read.FormatReader;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.InlineInsertion;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;
import org.jspecify.annotations.Nullable;

/** Puts new content into the document: words, breaks, notes, paragraphs and tables. */
final class Inserter {
    private static final int ROOM_ABOVE_TABLE = Measure.ofPoints(4);
    private static final int ROOM_BELOW_TABLE = Measure.ofPoints(8);
    /**
     * Words that have been inserted.
     *
     * @param rest inserts the breaks and objects between them
     */
    record Inserted(XTextCursor start, Runnable rest) {}

    /** The paragraph after which blocks are added. */
    enum Start {
        /** It is new and empty, and is to be the first of them. */
        VACANT,
        /** Deckle has inserted its end. */
        NEW_END,
        OLD_END
    }

    private final EditContext editing;
    private final ParagraphFormatter formatter;
    private final Mover mover;
    private final ObjectMaker objects;
    private final List<XTextTable> newTables = new ArrayList<>();
    private final Map<Integer, TableLooks.Look> looks = new HashMap<>();

    /** Takes the looks of the model tables first, before any edit can change them. */
    Inserter(
            EditContext editing,
            ParagraphFormatter formatter,
            Mover mover,
            ObjectMaker objects,
            Stream<Integer> modelTables) {
        this.objects = objects;
        modelTables.forEach(index -> looks.computeIfAbsent(
                index, unused -> TableLooks.of(editing.offsets().table(index))));
        this.editing = editing;
        this.formatter = formatter;
        this.mover = mover;
    }

    /**
     * Inserts the words of some content at a cursor, which ends up after them.
     *
     * @param continues whether they should take up the formatting and the marks of the text before them
     */
    Inserted insertWords(XTextCursor cursor, List<NewInline> content, boolean continues) {
        String words = content.stream()
                .map(fresh -> fresh instanceof NewInline.Text text ? text.text() : "")
                .collect(Collectors.joining());
        if (!content.isEmpty()) {
            editing.prepareToInsert(cursor);
        }
        List<NewInline.Text> texts = content.stream()
                .filter(NewInline.Text.class::isInstance)
                .map(NewInline.Text.class::cast)
                .toList();
        if (editing.isTracked() || texts.stream().allMatch(it -> it.insertedBy().isEmpty())) {
            type(cursor, words, continues);
        } else {
            texts.forEach(it -> editing.asInsertionBy(it.insertedBy(), () -> type(cursor, it.text(), continues)));
        }
        XTextCursor start = OffsetService.move(Cursors.over(cursor), -Elide.length(words), false);
        Values baseline = FormatReader.OF_PARAGRAPH.of(Cursors.paragraph(start));
        XTextCursor run = Cursors.over(start);
        List<Runnable> rest = new ArrayList<>();
        // 26.8 would record the formatting on top of the insertion, and Reject would then leave the words.
        editing.unrecorded(() -> {
            for (NewInline fresh : content) {
                if (fresh instanceof NewInline.Text own) {
                    FormatWriter.format(OffsetService.move(run, Elide.length(own.text()), true), own, baseline);
                    own.comments().forEach(comment -> mover.bringComment(comment, Cursors.over(run)));
                    if (!own.insertedBy().isEmpty()) {
                        Place place = Place.of(run);
                        editing.journalQuietly(
                                Entry.Kind.ON_ACCEPT, place, new OthersInsertion(place, own.insertedBy()));
                    }
                    run.collapseToEnd();
                } else {
                    XTextCursor place = Cursors.over(run);
                    rest.add(() -> insertOther(place, fresh));
                }
            }
        });
        return new Inserted(start, () -> rest.forEach(Runnable::run));
    }

    private static void type(XTextCursor cursor, String words, boolean continues) {
        if (words.isEmpty()) {
            return;
        }
        XText text = cursor.getText();
        // A portion is inserted bare, but at a paragraph's end that would turn the paragraph's formatting into spans.
        boolean atEnd = Uno.as(XParagraphCursor.class, cursor).isEndOfParagraph();
        if (continues || (atEnd && Paragraphs.formatsItsText(Cursors.paragraph(cursor)))) {
            text.insertString(cursor, words, false);
        } else {
            ProxyRelease.noteStretch();
            Uno.run(() ->
                    Uno.as(XTextPortionAppend.class, text).insertTextPortion(words, new PropertyValue[0], cursor));
        }
    }

    /** Fills an empty text, such as a new cell or note. */
    void fill(XText text, List<NewBlock> blocks) {
        if (!blocks.isEmpty()) {
            XTextCursor end = Cursors.endOf(text.getEnd());
            insertBlocks(end, Start.VACANT, blocks, null, ParagraphFormat.of(Cursors.paragraph(end)));
        }
    }

    /**
     * Adds blocks after the paragraph that ends at a cursor.
     *
     * @param following the start of a paragraph that a table at the end can stand before
     * @param plain the format for plain paragraphs that have no model
     */
    void insertBlocks(
            XTextCursor end,
            Start start,
            List<NewBlock> blocks,
            @Nullable XTextRange following,
            ParagraphFormat plain) {
        boolean vacant = start == Start.VACANT;
        List<NewBlock> all = new ArrayList<>(blocks);
        boolean endsInTable = all.get(all.size() - 1) instanceof NewBlock.Grid;
        boolean needsSpare = endsInTable
                && (following == null || (vacant && all.stream().noneMatch(NewBlock.Text.class::isInstance)));
        if (needsSpare) {
            all.add(new NewBlock.Text(new ParagraphSpec(Kind.PLAIN, 0, null, 0, 1), List.of()));
        }
        // All the paragraphs are made while empty, so that none inherits the formatting of another's words.
        Map<Integer, Object> paragraphs = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i) instanceof NewBlock.Text block) {
                if (!vacant || !paragraphs.isEmpty()) {
                    append(end, i > 0 && all.get(i - 1) instanceof NewBlock.Grid);
                }
                Object paragraph = Cursors.paragraph(end);
                paragraphs.put(i, paragraph);
                editing.unrecorded(() -> formatter.shape(paragraph, block.shape(), plain));
            }
        }
        XTextRange next = following;
        var tablePlaces = new TreeMap<Integer, XTextRange>();
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i) instanceof NewBlock.Text block) {
                XTextRange paragraph = Uno.as(XTextRange.class, paragraphs.get(i));
                insertWords(end.getText().createTextCursorByRange(paragraph.getStart()), block.content(), false)
                        .rest
                        .run();
                next = paragraph.getStart();
            } else {
                tablePlaces.put(i, Objects.requireNonNull(next));
            }
        }

        if (needsSpare && Paragraphs.justAfter(Cursors.paragraph(end)).isPresent()) {
            editing.removeOnAccept(Cursors.paragraph(end));
        }
        tablePlaces.forEach((index, place) -> {
            XTextTable table = insertTable(place, (NewBlock.Grid) all.get(index));
            // A vacant paragraph has a new end, and each one after it brings another.
            if (paragraphs.keySet().stream().anyMatch(i -> vacant ? i < index : i > index)) {
                journalEndBefore(table, start == Start.OLD_END ? NewEnd.Side.AFTER_TABLE : NewEnd.Side.BEFORE_TABLE);
            }
        });
    }

    void journalEndBefore(XTextTable table, NewEnd.Side side) {
        if (editing.isTracked()) {
            NewEnd end = NewEnd.before(table, side);
            editing.journalQuietly(
                    Entry.Kind.AFTER_THE_LAST, end.places().findFirst().orElseGet(Place::nowhere), end);
        }
    }

    /** No change may reach across a table: DOCX would lose that its rows are new, and an edit in it would cut the change. */
    private void append(XTextCursor end, boolean afterTable) {
        Runnable appending = () -> end.getText().insertControlCharacter(end, ControlCharacter.APPEND_PARAGRAPH, false);
        editing.prepareToInsert(end);
        if (afterTable) {
            editing.unrecorded(appending);
        } else {
            appending.run();
        }
    }

    static Stream<XCell> cellsOf(XTextTable table, int row) {
        return Stream.of(table.getCellNames())
                .filter(name -> name.matches("[A-Za-z]+" + (row + 1)))
                .map(table::getCellByName);
    }

    void fillRow(XTextTable table, int row, NewBlock.Cells cells) {
        List<XText> texts =
                cellsOf(table, row).map(cell -> Uno.as(XText.class, cell)).toList();
        // Writer marks a tracked empty row with a character of no width, which would outlive its acceptance.
        boolean marked = !texts.get(0).getString().isEmpty();
        for (int column = 0; column < texts.size(); column++) {
            fill(texts.get(column), cells.cells().get(column));
        }
        if (marked && !cells.cells().stream().allMatch(List::isEmpty)) {
            XTextCursor mark = texts.get(0).createTextCursor();
            Uno.as(XParagraphCursor.class, mark).gotoEndOfParagraph(false);
            editing.unrecorded(() -> Cursors.previous(mark, true).setString(""));
        }
    }

    /** It is tracked row by row, as in Word. */
    XTextTable insertTable(XTextRange before, NewBlock.Grid grid) {
        Optional<Integer> above =
                Paragraphs.justBefore(Cursors.paragraph(before)).map(it -> (Integer) Uno.get(it, "ParaBottomMargin"));
        XTextTable table = Uno.create(editing.document(), "com.sun.star.text.TextTable", XTextTable.class);
        table.initialize(grid.rows().size(), grid.rows().get(0).cells().size());

        editing.unrecorded(() -> before.getText().insertTextContent(before, table, false));
        Optional<TableLooks.Look> look = Optional.ofNullable(grid.like()).map(looks::get);
        editing.unrecorded(() -> {
            if (grid.isCopy()) {
                TableLooks.copy(look.orElseThrow(), table);
                return;
            }
            look.ifPresent(it -> TableLooks.imitate(it, table));
            TableLooks.paginate(
                    table,
                    grid.rows().stream()
                            .map(row -> row.cells().stream()
                                    .mapToInt(cell -> words(cell).length())
                                    .max()
                                    .orElse(0))
                            .toList());
            TableLooks.fit(
                    table,
                    grid.rows().stream()
                            .map(row ->
                                    row.cells().stream().map(Inserter::words).toList())
                            .toList());
            Uno.set(table, "BottomMargin", grid.needsRoomBelow() ? ROOM_BELOW_TABLE : 0);
            above.ifPresent(gap -> Uno.set(table, "TopMargin", Math.max(0, ROOM_ABOVE_TABLE - gap)));
        });
        for (int row = 0; row < grid.rows().size(); row++) {
            fillRow(table, row, grid.rows().get(row));
        }
        if (look.isEmpty()) {
            editing.unrecorded(() -> TableLooks.dropSpacing(table));
        }
        if (editing.isTracked()) {
            newTables.add(table);
        }
        return table;
    }

    /** Comes after moved text has arrived in its cells. */
    void finish() {
        newTables.forEach(this::trackRows);
    }

    /** A row is tracked through its text, so an empty one gets the character of no width that Writer would give it. */
    private void trackRows(XTextTable table) {
        List<Object> rows = Uno.indexed(table.getRows());
        for (int row = 0; row < rows.size(); row++) {

            if (cellsOf(table, row).allMatch(Surplus::isEmpty)) {
                XText first = Uno.as(XText.class, table.getCellByName("A" + (row + 1)));
                first.insertString(first.getEnd(), "\u200D", false);
                var mark = new EmptyRowMark(TableEditor.firstParagraph(first));
                editing.journalQuietly(Entry.Kind.ON_ACCEPT, mark.place(), mark);
            }
        }
        editing.unrecorded(() -> rows.forEach(row -> Uno.set(row, "HasTextChangesOnly", false)));
    }

    private static String words(List<NewBlock> cell) {
        return cell.stream()
                .flatMap(block -> block instanceof NewBlock.Text text ? Stream.of(text) : Stream.empty())
                .map(text -> text.content().stream()
                        .map(it -> it instanceof NewInline.Text words ? words.text() : "00000")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    private boolean hasOnlyEndnotes() {
        return Uno.as(XEndnotesSupplier.class, editing.document()).getEndnotes().getCount() > 0
                && Uno.as(XFootnotesSupplier.class, editing.document())
                                .getFootnotes()
                                .getCount()
                        == 0;
    }

    private void insertOther(XTextCursor place, NewInline fresh) {
        if (fresh instanceof NewInline.Break split) {

            Paragraphs.split(place, editing.document());
            ParagraphSpec shape = split.shape();
            if (shape != null) {
                Object second = Cursors.paragraph(place);
                ParagraphState was = ParagraphState.of(second);
                editing.unrecorded(() -> formatter.reshape(second, shape));
                editing.journalDisplaced(was, second, Place.of(Cursors.previous(Cursors.over(place), true)));
            }
        } else if (fresh instanceof NewInline.Footnote footnote) {
            XFootnote note = Uno.create(
                    editing.document(),
                    hasOnlyEndnotes() ? "com.sun.star.text.Endnote" : "com.sun.star.text.Footnote",
                    XFootnote.class);
            InlineInsertion.insert(place, note, editing.document());
            // Its text goes with its marker. From DOCX, 7.4 and 25.2 can put a change in one note on another's words.
            fillNote(note, footnote.blocks());
        } else if (fresh instanceof NewInline.Made made) {
            objects.make(place, made.object());
        } else {
            mover.bring((NewInline.Moved) fresh, place);
        }
    }

    /** Undo takes a note's words away with its marker, so plain ones need no step of their own (see {@link StepsAside}). */
    private void fillNote(XFootnote note, List<NewBlock> blocks) {
        Consumer<Object> filling = it -> editing.unrecorded(() -> fill(Uno.as(XText.class, it), blocks));
        XTextDocument document = editing.document();
        // A second paragraph would move the places of earlier steps.
        if (!(blocks.size() == 1
                && blocks.get(0) instanceof NewBlock.Text text
                && text.shape().kind() == Kind.PLAIN
                && text.content().stream().allMatch(NewInline.Text.class::isInstance))) {
            StepsAside.of(document).noteEditIn(Story.Type.NOTE);
            filling.accept(note);
            return;
        }
        XIndexAccess notes = hasOnlyEndnotes()
                ? Uno.as(XEndnotesSupplier.class, document).getEndnotes()
                : Uno.as(XFootnotesSupplier.class, document).getFootnotes();
        Object id = Uno.get(note, "ReferenceId");
        int index = Uno.indexed(notes).stream()
                .map(it -> Uno.get(it, "ReferenceId"))
                .toList()
                .indexOf(id);
        UndoSteps.without(document, () -> filling.accept(note));
        UndoSteps.add(
                document,
                () -> {},
                () -> Optional.of(Uno.call(() -> notes.getByIndex(index)))
                        .filter(it -> Uno.as(XText.class, it).getString().isEmpty())
                        .ifPresent(filling));
    }
}
