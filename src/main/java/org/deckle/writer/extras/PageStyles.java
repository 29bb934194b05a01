package org.deckle.writer.extras;

import com.sun.star.container.XContentEnumerationAccess;
import com.sun.star.container.XNameAccess;
import com.sun.star.container.XNameContainer;
import com.sun.star.document.XDocumentPropertiesSupplier;
import com.sun.star.drawing.XDrawPageSupplier;
import com.sun.star.style.XStyle;
import com.sun.star.text.XText;
import com.sun.star.text.XTextColumns;
import com.sun.star.text.XTextCopy;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.document.format.PageSetup;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Reads and changes page styles. Writer would forget all its undo steps at a change that is made through a property. */
public final class PageStyles {
    private static final List<String> MARGINS = List.of("TopMargin", "RightMargin", "BottomMargin", "LeftMargin");

    /** Stands among the properties for the number of columns, which is inside one. */
    private static final String COLUMNS = "ColumnCount";

    private static final int BETWEEN_COLUMNS = 750;
    private static final int GAP_TO_TEXT = 500;

    /** Paragraphs. Laying out more for a count would keep the user waiting. */
    private static final int MOST_LAID_OUT = 1000;

    private PageStyles() {}

    public static List<XStyle> inUse(XTextDocument document) {
        XNameAccess styles = Uno.styles(document, "PageStyles");
        return Stream.of(styles.getElementNames())
                .map(name -> named(document, name))
                .filter(XStyle::isInUse)
                .toList();
    }

    /** With the styles of the pages that would follow theirs, once the text has grown. */
    public static List<XStyle> withFollowers(XTextDocument document, List<XStyle> styles) {
        Map<String, XStyle> all = new LinkedHashMap<>();
        styles.forEach(style -> all.put(style.getName(), style));
        for (XStyle style : styles) {
            XStyle next = named(document, Uno.string(style, "FollowStyle"));
            while (all.putIfAbsent(next.getName(), next) == null) {
                next = named(document, Uno.string(next, "FollowStyle"));
            }
        }
        return List.copyOf(all.values());
    }

    public static XStyle named(XTextDocument document, String name) {
        return Uno.as(XStyle.class, Uno.named(Uno.styles(document, "PageStyles"), name));
    }

    /** That of the page on which a paragraph starts. */
    public static XStyle at(XTextDocument document, Object paragraph) {
        // The second comes from the layout, which can lag on 25.2.
        String name = Optional.of(Uno.string(paragraph, "PageDescName"))
                .filter(it -> !it.isEmpty())
                .orElseGet(() -> Uno.string(paragraph, "PageStyleName"));
        return name.isEmpty() ? inUse(document).get(0) : named(document, name);
    }

    /** How wide the text is there, taking the columns of a page or a table to be equal. */
    public static int roomAt(XTextDocument document, Object paragraph) {
        PageSetup page = setupAt(document, paragraph);
        int cells = Uno.maybe(XTextTable.class, Uno.get(paragraph, "TextTable"))
                .map(table -> table.getColumns().getCount())
                .orElse(1);
        return page.textWidth() / Math.max(1, cells);
    }

    public static PageSetup setupAt(XTextDocument document, Object paragraph) {
        return setup(at(document, paragraph));
    }

    public static PageSetup setup(XStyle style) {
        ToIntFunction<String> number = name -> ((Number) get(style, name)).intValue();
        return new PageSetup(
                number.applyAsInt("Width"),
                number.applyAsInt("Height"),
                MARGINS.stream().map(number::applyAsInt).toList(),
                number.applyAsInt(COLUMNS));
    }

    public static int pageCount(XTextDocument document, int paragraphs) {
        if (paragraphs <= MOST_LAID_OUT && document.getCurrentController() != null) {
            return ((Number) Uno.get(document.getCurrentController(), "PageCount")).intValue();
        }
        return Stream.of(Uno.as(XDocumentPropertiesSupplier.class, document)
                        .getDocumentProperties()
                        .getDocumentStatistics())
                .filter(it -> it.Name.equals("PageCount"))
                .mapToInt(it -> ((Number) it.Value).intValue())
                .findFirst()
                .orElse(0);
    }

    public static Map<String, Object> properties(PageSetup setup) {
        Map<String, Object> values = new TreeMap<>(Map.of(
                "Width",
                setup.width(),
                "Height",
                setup.height(),
                "IsLandscape",
                setup.isLandscape(),
                COLUMNS,
                setup.columns()));
        IntStream.range(0, MARGINS.size())
                .forEach(i -> values.put(MARGINS.get(i), setup.margins().get(i)));
        return values;
    }

    public static Object get(Object style, String name) {
        return name.equals(COLUMNS)
                ? (Object) Math.max(
                        1,
                        Uno.as(XTextColumns.class, Uno.get(style, "TextColumns"))
                                .getColumnCount())
                : Uno.get(style, name);
    }

    /** Within the open undo step. */
    public static void change(XTextDocument document, String name, Map<String, Object> values) {
        Map<String, Object> was = new TreeMap<>(values);
        was.replaceAll((property, unused) -> get(named(document, name), property));
        UndoSteps.add(document, () -> set(document, name, was), () -> set(document, name, values));
        set(document, name, values);
    }

    /** For a page style or a section. */
    public static void setColumns(Object holder, int count, XTextDocument document) {
        XTextColumns columns = Uno.create(document, "com.sun.star.text.TextColumns", XTextColumns.class);
        columns.setColumnCount((short) count);
        Uno.set(columns, "AutomaticDistance", count > 1 ? BETWEEN_COLUMNS : 0);
        Uno.set(holder, "TextColumns", columns);
    }

    /** The part is "Header" or "Footer". Writer's own command would copy the other part, and lose its tracked changes. */
    public static void switchOn(XTextDocument document, XStyle style, String part) {
        change(document, style.getName(), Map.of(part + "IsOn", true));
        // Writer leaves no gap to the text.
        Map<String, Object> gap = Map.of(part + "BodyDistance", GAP_TO_TEXT);
        UndoSteps.add(document, () -> {}, () -> set(document, style.getName(), gap));
        set(document, style.getName(), gap);
    }

    /** Whether a part can go so that Undo brings it back in its place, and the other part loses nothing. */
    public static boolean canSwitchOff(XTextDocument document, XStyle style, String part) {
        String other = other(part);
        if (isBlank(style, other)) {
            return inUse(document).size() == 1
                    && !Uno.as(XDrawPageSupplier.class, document).getDrawPage().hasElements();
        }
        return !Uno.flag(style, other + "IsOn")
                || Stream.of("Text", "TextLeft", "TextFirst")
                        .flatMap(variant -> Uno.elements(Uno.get(style, other + variant)).stream())
                        .allMatch(paragraph ->
                                Uno.maybe(XTextTable.class, paragraph).isEmpty()
                                        && !Uno.as(XContentEnumerationAccess.class, paragraph)
                                                .createContentEnumeration("com.sun.star.text.TextContent")
                                                .hasMoreElements()
                                        && Uno.elements(paragraph).stream()
                                                .allMatch(portion ->
                                                        Portions.type(portion).matches("Text|TextField")));
    }

    /** By the one command that asks the user nothing. Through a property, Undo would not put the part back in its place. */
    public static void switchOff(SelectionScope window, XStyle style, String part) {
        if (isBlank(style, other(part))) { // Two such commands crash 25.2 when they are undone.
            change(window.document(), style.getName(), Map.of(part + "IsOn", false));
            return;
        }
        // The command goes by the page that the cursor is on, and counting the pages lays them all out.
        Uno.get(window.document().getCurrentController(), "PageCount");
        window.dispatchThere(Uno.as(XText.class, Uno.get(style, part + "Text")).getStart(), ".uno:GoToStartOfPage");
        window.dispatch(".uno:SwPage" + part + "Item", Map.of("SwPage" + part + "Item", false));
        if (Uno.flag(style, part + "IsOn")) {
            throw new Uno.Failure("Writer did not take away the " + part.toLowerCase(Locale.ROOT));
        }
    }

    private static String other(String part) {
        return part.equals("Header") ? "Footer" : "Header";
    }

    private static boolean isBlank(XStyle style, String part) {
        return Uno.flag(style, part + "IsOn")
                && Uno.as(XText.class, Uno.get(style, part + "Text"))
                        .getString()
                        .isEmpty();
    }

    /** A new style with the same header and footer. It outlives Undo, but those do not, since earlier steps count on their absence. */
    public static XStyle copy(XTextDocument document, XStyle old, PageSetup setup) {
        XNameContainer styles = Uno.as(XNameContainer.class, Uno.styles(document, "PageStyles"));
        String name = IntStream.iterate(2, i -> i + 1)
                .mapToObj(i -> Uno.string(old, "DisplayName") + " " + i)
                .filter(it -> !styles.hasByName(it))
                .findFirst()
                .orElseThrow();
        Map<String, Object> values = properties(setup);
        Stream.of("NumberingType", "WritingMode").forEach(property -> values.put(property, Uno.get(old, property)));
        UndoSteps.without(
                document,
                () -> Uno.run(() ->
                        styles.insertByName(name, Uno.create(document, "com.sun.star.style.PageStyle", XStyle.class))));
        set(document, name, values);
        String model = old.getName();
        Runnable furnish = () -> UndoSteps.without(
                document,
                () -> Stream.of("Header", "Footer")
                        .forEach(part -> copyPart(named(document, model), named(document, name), part)));
        UndoSteps.add(document, () -> set(document, name, Map.of("HeaderIsOn", false, "FooterIsOn", false)), furnish);
        furnish.run();
        return named(document, name);
    }

    private static void copyPart(XStyle from, XStyle to, String part) {
        if (Uno.flag(from, part + "IsOn")) {
            Stream.of("IsOn", "Height", "BodyDistance").forEach(it -> Uno.set(to, part + it, Uno.get(from, part + it)));
            Uno.as(XTextCopy.class, Uno.get(to, part + "Text"))
                    .copyText(Uno.as(XTextCopy.class, Uno.get(from, part + "Text")));
        }
    }

    private static void set(XTextDocument document, String name, Map<String, Object> values) {
        XStyle style = named(document, name);
        UndoSteps.without(
                document,
                () -> values.forEach((property, value) -> {
                    if (Values.same(value, get(style, property))) {
                        return;
                    }
                    if (property.equals(COLUMNS)) {
                        setColumns(style, (Integer) value, document);
                    } else {
                        Uno.set(style, property, value);
                    }
                }));
    }
}
