package org.deckle.writer.index;

import com.sun.star.container.XIndexAccess;
import com.sun.star.container.XNameAccess;
import com.sun.star.drawing.XDrawPageSupplier;
import com.sun.star.style.XStyle;
import com.sun.star.text.TextContentAnchorType;
import com.sun.star.text.XBookmarksSupplier;
import com.sun.star.text.XReferenceMarksSupplier;
import com.sun.star.text.XText;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFieldsSupplier;
import com.sun.star.text.XTextFrame;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextSectionsSupplier;
import com.sun.star.text.XTextTablesSupplier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/**
 * What a document holds that can change without a trace in any paragraph's text or properties. It is only ever compared
 * with another one.
 *
 * @param counts of the fields and comments, bookmarks, reference marks and tables
 * @param hidesByStyle whether a character style in use hides text, which only reading each portion would find
 */
public record Census(
        List<Integer> counts,
        List<Object> sections,
        List<Object> pageStyles,
        List<Object> shapes,
        boolean hidesByStyle) {

    private static final Values.Names PAGE_TEXTS =
            new Values.Names("FirstIsShared", "FooterIsOn", "FooterIsShared", "HeaderIsOn", "HeaderIsShared");

    /** It meets every field, so the caller must see to the release of those outside the body. */
    public static Census of(XTextDocument document, Identities identities) {
        return new Census(
                List.of(
                        Uno.elements(Uno.as(XTextFieldsSupplier.class, document).getTextFields())
                                .size(),
                        count(Uno.as(XBookmarksSupplier.class, document).getBookmarks()),
                        count(Uno.as(XReferenceMarksSupplier.class, document).getReferenceMarks()),
                        count(Uno.as(XTextTablesSupplier.class, document).getTextTables())),
                Uno.indexed(Uno.as(XTextSectionsSupplier.class, document).getTextSections()).stream()
                        .<Object>map(section -> List.of(
                                Uno.name(section),
                                Uno.flag(section, "IsVisible"),
                                Uno.flag(section, "IsCurrentlyVisible"),
                                Uno.flag(section, "IsProtected")))
                        .toList(),
                inUse(document, "PageStyles")
                        .<Object>map(style -> List.of(style.getName(), PAGE_TEXTS.of(style)))
                        .toList(),
                shapes(Uno.as(XDrawPageSupplier.class, document).getDrawPage(), identities),
                inUse(document, "CharacterStyles").anyMatch(style -> Uno.flag(style, "CharHidden")));
    }

    private static int count(Object collection) {
        return Uno.as(XIndexAccess.class, collection).getCount();
    }

    private static Stream<XStyle> inUse(XTextDocument document, String family) {
        XNameAccess styles = Uno.styles(document, family);
        return Stream.of(styles.getElementNames())
                .map(name -> Uno.as(XStyle.class, Uno.named(styles, name)))
                .filter(XStyle::isInUse);
    }

    /** What is anchored in a header is listed once for each page. */
    private static List<Object> shapes(Object page, Identities identities) {
        return Uno.indexed(page).stream()
                .<Object>map(shape -> List.of(identities.of(shape), anchor(shape, identities), inside(shape)))
                .distinct()
                .toList();
    }

    private static Object anchor(Object shape, Identities identities) {
        Object type = Uno.get(shape, "AnchorType");
        return type == TextContentAnchorType.AT_PARAGRAPH
                ? Uno.maybe(XTextRange.class, Uno.as(XTextContent.class, shape).getAnchor())
                        .<Object>map(place -> identities.of(Cursors.paragraph(place)))
                        .orElse(type)
                : type;
    }

    private static List<Object> inside(Object shape) {
        List<Object> found = new ArrayList<>();
        if (Uno.maybe(XTextFrame.class, shape).isPresent()) {
            found.add(Uno.flag(shape, "ContentProtected"));
        } else if (Uno.is(shape, "com.sun.star.drawing.GroupShape")) {
            Uno.indexed(shape).forEach(member -> found.add(inside(member)));
        } else {
            Uno.maybe(XText.class, shape)
                    .ifPresent(text -> found.add(
                            Uno.has(shape, "TextBox") && Uno.flag(shape, "TextBox") ? true : text.getString()));
        }
        return found;
    }
}
