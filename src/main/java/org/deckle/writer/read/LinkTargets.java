package org.deckle.writer.read;

import com.sun.star.container.XNameAccess;
import com.sun.star.document.XLinkTargetSupplier;
import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.writer.uno.Uno;

/** Lists the places that a link within the document can lead to. */
public final class LinkTargets {
    private LinkTargets() {}

    /** Headings are left out, since Writer names them with their hidden and deleted words. */
    public static List<String> of(XTextDocument document) {
        XNameAccess kinds = Uno.as(XLinkTargetSupplier.class, document).getLinks();
        return Stream.of(kinds.getElementNames())
                .flatMap(kind -> Stream.of(
                        Uno.as(XNameAccess.class, Uno.named(kinds, kind)).getElementNames()))
                .filter(name -> !name.endsWith("|outline"))
                .toList();
    }
}
