package org.deckle.demo;

import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XEnumeration;
import com.sun.star.container.XEnumerationAccess;
import com.sun.star.text.XTextRange;
import com.sun.star.uno.UnoRuntime;
import java.util.ArrayList;
import java.util.List;
import org.deckle.testing.OpenDocument;

/** Picks a section to show when the user names none. */
final class Headings {
    private Headings() {}

    static String summaryOrFirst(OpenDocument document) {
        List<String> headings = of(document);
        if (headings.isEmpty()) {
            throw new IllegalArgumentException("The document has no headings, so it has no section to translate.");
        }
        return headings.contains("Summary") ? "Summary" : headings.get(0);
    }

    private static List<String> of(OpenDocument document) {
        List<String> headings = new ArrayList<>();
        XEnumeration blocks = UnoRuntime.queryInterface(
                        XEnumerationAccess.class, document.model().getText())
                .createEnumeration();
        try {
            while (blocks.hasMoreElements()) {
                XTextRange paragraph = UnoRuntime.queryInterface(XTextRange.class, blocks.nextElement());
                if (paragraph != null
                        && isHeading(paragraph)
                        && !paragraph.getString().isBlank()) {
                    headings.add(paragraph.getString().strip());
                }
            }
        } catch (com.sun.star.uno.Exception e) {
            throw new IllegalStateException("Could not read the document's headings.", e);
        }
        return headings;
    }

    private static boolean isHeading(XTextRange paragraph) throws com.sun.star.uno.Exception {
        return (Short) UnoRuntime.queryInterface(XPropertySet.class, paragraph).getPropertyValue("OutlineLevel") > 0;
    }
}
