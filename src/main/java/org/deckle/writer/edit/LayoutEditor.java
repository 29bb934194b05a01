package org.deckle.writer.edit;

import com.sun.star.style.XStyle;
import com.sun.star.table.XCell;
import com.sun.star.text.HoriOrientation;
import com.sun.star.text.XText;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.PageChange;
import org.deckle.document.format.PageSetup;
import org.deckle.document.format.Style;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.context.EditContext;
import org.deckle.writer.extras.PageStyles;
import org.deckle.writer.extras.ParagraphLayouts;
import org.deckle.writer.extras.TableLooks;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.index.IndexNode;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.journal.Formatted;
import org.deckle.writer.journal.PropertiesSet;
import org.deckle.writer.journal.Reversal;
import org.deckle.writer.journal.Surplus;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.ParagraphState;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Script;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;
import org.jspecify.annotations.Nullable;

/** Changes cells, pages and the definitions of styles. Writer tracks none of it, and each change is read back. */
final class LayoutEditor {
    private static final int LEAST_TEXT = 2000;

    private final EditContext editing;
    private final XTextDocument document;
    private final List<Reversal> done = new ArrayList<>();
    private @Nullable Place place;

    LayoutEditor(EditContext editing) {
        this.editing = editing;
        this.document = editing.document();
    }

    static Optional<String> obstacle(EditContext editing, Edit.SetPage edit) {
        return stylesOf(editing, edit).stream()
                .map(style -> edit.change().of(PageStyles.setup(style)))
                .filter(it -> it.width() - it.margins().get(1) - it.margins().get(3) < LEAST_TEXT * it.columns()
                        || it.height() - it.margins().get(0) - it.margins().get(2) < LEAST_TEXT)
                .findFirst()
                .map(
                        it ->
                                "That would leave less than 2 cm for the text. Use narrower margins, fewer columns or a larger page.");
    }

    /** Makes one change for the review of all that was done, and returns how many things that was. */
    int finish() {
        if (!done.isEmpty()) {
            List<Reversal> latestFirst = new ArrayList<>(done);
            Collections.reverse(latestFirst);
            editing.journal(
                    "this layout",
                    Entry.Kind.SEPARATE,
                    place == null ? Place.of(document.getText().createTextCursor()) : place,
                    latestFirst);
        }
        return done.size();
    }

    void shade(Edit.ShadeCell edit) {
        IndexNode.Grid grid = editing.offsets().table(edit.table());
        XCell cell = grid.table()
                .getCellByName(
                        grid.rows().get(edit.row()).cells().get(edit.column()).name());
        Object was = Uno.get(cell, "BackColor");
        if (!was.equals(edit.colour())) { // Set on the cell itself, it is not undone exactly.
            Uno.set(grid.table().createCursorByCellName(Uno.string(cell, "CellName")), "BackColor", edit.colour());
            Place at = TableEditor.firstParagraph(cell);
            if (!Uno.get(cell, "BackColor").equals(edit.colour())) {
                throw new Uno.Failure("The cell did not take the colour");
            }
            note(
                    new PropertiesSet(
                            PropertiesSet.Holder.CELL,
                            "",
                            at,
                            Map.of("BackColor", was),
                            Map.of("BackColor", edit.colour())),
                    at);
        }
    }

    void setWidths(Edit.SetWidths edit) {
        XTextTable table = editing.offsets().table(edit.table()).table();
        Place first = TableEditor.firstParagraph(table.getCellByName(table.getCellNames()[0]));
        if (!edit.relative()) {
            if (Uno.get(table, "HoriOrient").equals(HoriOrientation.FULL)
                    || Uno.get(table, "HoriOrient").equals(HoriOrientation.NONE)) {
                set(PropertiesSet.Holder.TABLE, "", first, table, Map.of("HoriOrient", HoriOrientation.LEFT_AND_WIDTH));
            }
            if (Uno.flag(table, "IsWidthRelative")) {
                Object share = Uno.get(table, "RelativeWidth");
                Uno.set(table, "IsWidthRelative", false);
                note(PropertiesSet.at(PropertiesSet.Holder.TABLE, first, "RelativeWidth", share), first);
            }
            set(
                    PropertiesSet.Holder.TABLE,
                    "",
                    first,
                    table,
                    Map.of(
                            "Width",
                            edit.widths().stream().mapToInt(Integer::intValue).sum()));
        }
        Object was = Uno.get(table, TableLooks.SEPARATORS);
        TableLooks.setShares(table, edit.widths());
        if (!Values.same(was, Uno.get(table, TableLooks.SEPARATORS))) {
            note(PropertiesSet.at(PropertiesSet.Holder.TABLE, first, TableLooks.SEPARATORS, was), first);
        }
    }

    void define(Edit.DefineStyle edit) {
        Style style = edit.style();
        Object definition = Uno.named(
                Uno.styles(document, style.ofParagraphs() ? "ParagraphStyles" : "CharacterStyles"), style.name());
        FormatChange change = edit.change();
        Map<String, Object> values = FormatEditor.ofCharacters(change, EnumSet.allOf(Script.class));
        values.putAll(ParagraphLayouts.properties(change.alignment(), change.measures(), change.shading()));
        // Another script's font is chosen for that script's letters.
        values.keySet().removeIf(name -> name.matches("CharFontName.+"));
        set(
                style.ofParagraphs() ? PropertiesSet.Holder.PARAGRAPH_STYLE : PropertiesSet.Holder.CHARACTER_STYLE,
                style.name(),
                Place.nowhere(),
                definition,
                values);
    }

    void setPage(Edit.SetPage edit) {
        if (edit.part().isEmpty()) {
            Map<String, Place> starts = firstParagraphs();
            Runnable fitting = fitting();
            stylesOf(editing, edit)
                    .forEach(style ->
                            setPage(style, starts.getOrDefault(style.getName(), Place.nowhere()), edit.change()));
            fitting.run();
            return;
        }
        Snapshot snapshot = editing.offsets().snapshot();
        Range part = edit.part().get();
        Object first = paragraphAt(editing, part.start());
        place = Place.ofParagraph(first);
        XStyle old = PageStyles.at(document, first);
        if (!edit.change().changesThePaper()) {
            setColumns(
                    first,
                    paragraphAt(editing, part.end() - 1),
                    edit.change().columns().orElseThrow());
        } else if (!edit.change().of(PageStyles.setup(old)).equals(PageStyles.setup(old))) {
            if (part.end() < snapshot.body().range().end()) {
                Object next = paragraphAt(editing, part.end());
                if (Uno.string(next, "PageDescName").isEmpty()) {
                    startPage(next, PageStyles.at(document, next).getName());
                }
            }
            XStyle own = PageStyles.copy(document, old, edit.change().of(PageStyles.setup(old)));
            // In a DOCX the new style can be the only one that the section has left.
            noteSetup(own, Place.ofParagraph(first), PageStyles.setup(old), PageStyles.setup(own));
            snapshot.paragraphsIn(part).stream()
                    .filter(it -> it.start() == part.start()
                            || it.content().placement().startsPage())
                    .map(it -> paragraphAt(editing, it.start()))
                    .filter(it -> Uno.same(it, first)
                            || !Uno.string(it, "PageDescName").isEmpty())
                    .forEach(it -> startPage(it, own.getName()));
        }
    }

    void addPageText(Edit.AddPageText edit, Inserter inserter, UndoSteps undo) {
        boolean header = edit.type() == Story.Type.HEADER;
        String part = header ? "Header" : "Footer";
        for (XStyle style : PageStyles.inUse(document)) {
            if (Uno.flag(style, part + "IsOn")) {
                continue;
            }
            PageStyles.switchOn(document, style, part);
            XText text = Uno.as(XText.class, Uno.get(style, part + "Text"));
            editing.recorded(undo, () -> inserter.fill(text, edit.blocks()));
            if (Surplus.isEmpty(text)) {
                throw new Uno.Failure("The text did not come out as it was written");
            }
            Place filled = TableEditor.firstParagraph(text);
            var added = new Surplus(header ? Surplus.What.HEADER : Surplus.What.FOOTER, style.getName(), filled);
            editing.journal(
                    "that the pages have a " + part.toLowerCase(Locale.ROOT) + ", but only its text",
                    Entry.Kind.REPAIR,
                    filled,
                    List.of(added));
            // A later edit may take that text out again, and leave no tracked change to go with.
            editing.journalQuietly(Entry.Kind.SEPARATE, filled, added);
        }
    }

    /** Returns what narrows, in step with the text, each table of a fixed width that would then reach into the margin. */
    private Runnable fitting() {
        Snapshot snapshot = editing.offsets().snapshot();
        List<Runnable> each = snapshot.tables().stream()
                .filter(it -> it.flow() == snapshot.body().flow().number())
                .map(it -> editing.offsets().table(it.index()).table())
                .filter(table -> !Uno.flag(table, "IsWidthRelative")
                        && !Uno.get(table, "HoriOrient").equals(HoriOrientation.FULL)
                        && !Uno.get(table, "HoriOrient").equals(HoriOrientation.NONE))
                .<Runnable>map(table -> {
                    Place first = TableEditor.firstParagraph(table.getCellByName(table.getCellNames()[0]));
                    XStyle style = PageStyles.at(document, first.paragraphs().get(0));
                    int before = PageStyles.setup(style).textWidth();
                    return () ->
                            narrow(table, first, before, PageStyles.setup(style).textWidth());
                })
                .toList();
        return () -> each.forEach(Runnable::run);
    }

    private void narrow(XTextTable table, Place first, int before, int room) {
        int width = (Integer) Uno.get(table, "Width");
        if (room < before && width > room) {
            set(PropertiesSet.Holder.TABLE, "", first, table, Map.of("Width", (int)
                    Math.max(room, (long) width * room / before)));
            editing.note("Tables that would have reached into the margin were narrowed with the text.");
        }
    }

    /** By the names of their page styles, which a DOCX does not keep. */
    private Map<String, Place> firstParagraphs() {
        Snapshot snapshot = editing.offsets().snapshot();
        Map<String, Place> starts = new HashMap<>();
        snapshot.paragraphsIn(snapshot.body().range()).stream()
                .filter(it -> it.start() == 0 || it.content().placement().startsPage())
                .map(it -> paragraphAt(editing, it.start()))
                .forEach(it -> starts.putIfAbsent(PageStyles.at(document, it).getName(), Place.ofParagraph(it)));
        return starts;
    }

    private void setPage(XStyle style, Place start, PageChange change) {
        PageSetup old = PageStyles.setup(style);
        Map<String, Object> wanted = differences(change.of(old), old);
        if (!wanted.isEmpty()) {
            PageStyles.change(document, style.getName(), wanted);
            if (!wanted.entrySet().stream()
                    .allMatch(it -> Values.near(it.getKey(), it.getValue(), PageStyles.get(style, it.getKey())))) {
                throw new Uno.Failure("The page did not come out as it was asked");
            }
            noteSetup(style, start, old, change.of(old));
        }
    }

    private void noteSetup(XStyle style, Place start, PageSetup was, PageSetup now) {
        done.add(new PropertiesSet(
                PropertiesSet.Holder.PAGE_STYLE, style.getName(), start, differences(was, now), differences(now, was)));
    }

    /** The properties of a setup that another does not share. */
    private static Map<String, Object> differences(PageSetup setup, PageSetup other) {
        Map<String, Object> own = PageStyles.properties(setup);
        Map<String, Object> others = PageStyles.properties(other);
        own.entrySet().removeIf(it -> Values.near(it.getKey(), it.getValue(), others.get(it.getKey())));
        return own;
    }

    private void setColumns(Object first, Object last, int count) {
        XTextCursor all = Cursors.between(
                Uno.as(XTextRange.class, first).getStart(),
                Uno.as(XTextRange.class, last).getEnd());
        XTextContent section = Uno.create(document, "com.sun.star.text.TextSection", XTextContent.class);
        PageStyles.setColumns(section, count, document);
        all.getText().insertTextContent(all, section, true);
        done.add(new Surplus(Surplus.What.SECTION, Uno.name(section), Place.ofParagraph(first)));
    }

    private void startPage(Object paragraph, String style) {
        ParagraphState was = ParagraphState.of(paragraph);
        Uno.set(paragraph, "PageDescName", style);
        done.add(Formatted.since(was, paragraph));
    }

    private void set(PropertiesSet.Holder holder, String name, Place at, Object target, Map<String, Object> values) {
        Map<String, Object> was = new HashMap<>();
        Map<String, Object> now = new HashMap<>();
        values.forEach((property, value) -> {
            Object old = Uno.get(target, property);
            if (!Values.near(property, value, old)) {
                if (name.isEmpty()
                        || !new Values.Names(property).directOn(target).isEmpty()) {
                    was.put(property, old);
                }
                now.put(property, value);
            }
        });
        if (!now.isEmpty()) {
            ParagraphLayouts.set(target, now);
            note(new PropertiesSet(holder, name, at, was, now), at);
        }
    }

    private void note(Reversal reversal, Place at) {
        done.add(reversal);
        place = place == null && at.range().isPresent() ? at : place;
    }

    private static List<XStyle> stylesOf(EditContext editing, Edit.SetPage edit) {
        return edit.part()
                .map(part -> List.of(PageStyles.at(editing.document(), paragraphAt(editing, part.start()))))
                .orElseGet(() -> PageStyles.withFollowers(editing.document(), PageStyles.inUse(editing.document())));
    }

    private static Object paragraphAt(EditContext editing, int offset) {
        return editing.offsets()
                .node(editing.offsets().snapshot().paragraphAt(offset).index())
                .lead()
                .paragraph();
    }
}
