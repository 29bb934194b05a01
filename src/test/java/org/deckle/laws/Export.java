package org.deckle.laws;

import com.sun.star.container.XNameAccess;
import com.sun.star.style.XStyle;
import com.sun.star.style.XStyleFamiliesSupplier;
import com.sun.star.uno.UnoRuntime;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.testing.OpenDocument;
import org.w3c.dom.Element;

/**
 * Writer's flat ODT export without what is not the document: a line for each element, mark and run of text. Exports
 * are equal when their strings are.
 */
public final class Export {
    private final List<Line> lines;
    private final List<String> styles;

    private Export(List<Line> lines, List<String> styles) {
        this.lines = lines;
        this.styles = styles;
    }

    public static Export of(OpenDocument document) {
        return of(document, Set.of());
    }

    /** The export does not say which content controls show bound data, so the caller gives their texts. */
    static Export of(OpenDocument document, Set<String> bound) {
        // Some widths in the export come from the layout.
        document.finishLayout();
        return parse(document.flatOdt(), page -> isInUse(document, page), bound);
    }

    public static Export parse(String flatOdt) {
        return parse(flatOdt, page -> true, Set.of());
    }

    private static Export parse(String flatOdt, Predicate<String> pageInUse, Set<String> bound) {
        Element document = Xml.parse(flatOdt);
        Xml.descendants(document, "loext:content-control").stream()
                .filter(control -> bound.contains(control.getTextContent().replaceAll("\\s", "")))
                .forEach(control -> control.setAttribute("bound", "true"));
        var styles = new Styles(document);
        return new Export(Flattener.flatten(document, styles, pageInUse), styles.definitions());
    }

    /** The first differences, for a person to read; empty if there are none. */
    public String diff(Export after) {
        return Differences.between(written(), after.written());
    }

    /** Fails with the first differences. */
    public void assertSameAs(Export expected) {
        String diff = expected.diff(this);
        if (!diff.isEmpty()) {
            throw new AssertionError("The export differs (- expected, + found):\n" + diff);
        }
    }

    /** Without the built-in styles that Writer defined when they were first used, which Undo leaves defined. */
    public Export withoutStylesNewSince(Export earlier) {
        return new Export(
                lines,
                styles.stream()
                        // The settings for notes name their styles once those are defined.
                        .map(style -> earlier.styles.contains(style) || !style.startsWith("<text:notes-configuration")
                                ? style
                                : style.replaceAll(", text:[a-z-]+-(style|page)-name=[^,}]*", ""))
                        .filter(earlier.styles::contains)
                        .toList());
    }

    /** The same export with some text replaced wherever it lies within one run. */
    public Export replacing(String text, String replacement) {
        return mapText(run -> run.replace(text, replacement));
    }

    /** The paragraphs with a tracked change of their format, and another change in or beside them. */
    Stream<Integer> paragraphsWithOverlappingChanges() {
        Set<Integer> others = paragraphsMarked("<text:(insertion|deletion)>.*");
        return paragraphsMarked("<text:UnknownChange>.*").stream()
                .filter(at -> Stream.of(at - 1, at, at + 1).anyMatch(others::contains));
    }

    Export withLines(List<Line> others) {
        return new Export(others, styles);
    }

    Export withoutParagraphs(Set<Integer> numbers) {
        return new Export(
                lines.stream()
                        .filter(line -> !numbers.contains(line.paragraph()))
                        .toList(),
                styles);
    }

    private Set<Integer> paragraphsMarked(String change) {
        return lines.stream()
                .filter(line -> line.kind() == Line.Kind.MARK
                        && line.paragraph() >= 0
                        && line.text().matches(change))
                .map(Line::paragraph)
                .collect(Collectors.toSet());
    }

    Export mapText(UnaryOperator<String> change) {
        return new Export(
                lines.stream()
                        .map(line -> line.hasText() ? line.withText(change.apply(line.text())) : line)
                        .toList(),
                styles);
    }

    List<Line> lines() {
        return lines;
    }

    List<String> styles() {
        return styles;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Export export && written().equals(export.written());
    }

    @Override
    public int hashCode() {
        return written().hashCode();
    }

    @Override
    public String toString() {
        return String.join("\n", written()) + "\n";
    }

    private List<String> written() {
        return Stream.concat(lines.stream().map(Line::toString), styles.stream())
                .toList();
    }

    private static boolean isInUse(OpenDocument document, String page) {
        try {
            XNameAccess pages = UnoRuntime.queryInterface(
                    XNameAccess.class,
                    document.as(XStyleFamiliesSupplier.class).getStyleFamilies().getByName("PageStyles"));
            return pages.hasByName(page)
                    && UnoRuntime.queryInterface(XStyle.class, pages.getByName(page))
                            .isInUse();
        } catch (com.sun.star.uno.Exception e) {
            throw new IllegalStateException("Writer has no page style " + page, e);
        }
    }
}
