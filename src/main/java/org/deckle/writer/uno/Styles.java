package org.deckle.writer.uno;

import com.sun.star.container.XNameAccess;
import com.sun.star.style.XStyle;
import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.document.format.Style;

/** Lists a document's paragraph and character styles. */
public final class Styles {
    private Styles() {}

    public static List<Style> of(XTextDocument document) {
        return Stream.of(true, false)
                .flatMap(ofParagraphs -> {
                    XNameAccess family = Uno.styles(document, ofParagraphs ? "ParagraphStyles" : "CharacterStyles");
                    return Stream.of(family.getElementNames())
                            .map(name -> style(name, Uno.as(XStyle.class, Uno.named(family, name)), ofParagraphs));
                })
                .toList();
    }

    /** The level of a built-in heading style, or 0. A file from Word can leave such a style without an outline level. */
    public static int levelByName(String name) {
        return name.startsWith("Heading ") && name.matches("Heading ([1-9]|10)")
                ? Integer.parseInt(name.substring("Heading ".length()))
                : 0;
    }

    /** Asking a built-in style for its formatting would define it in the document, so its name must tell its level. */
    private static Style style(String name, XStyle style, boolean ofParagraphs) {
        boolean inUse = style.isInUse();
        int level = !ofParagraphs
                ? 0
                : levelByName(name) > 0
                        ? levelByName(name)
                        : inUse || style.isUserDefined() ? ((Number) Uno.get(style, "OutlineLevel")).intValue() : 0;
        return new Style(name, Uno.string(style, "DisplayName"), ofParagraphs, inUse, style.isUserDefined(), level);
    }
}
