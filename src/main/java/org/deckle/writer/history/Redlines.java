package org.deckle.writer.history;

import com.sun.star.beans.XPropertySet;
import com.sun.star.container.XIndexAccess;
import com.sun.star.document.XRedlinesSupplier;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.writer.uno.Uno;

/**
 * Writer's objects for the tracked changes of a document. Writer destroys one without taking its lock, so if Java's
 * garbage collector lets go of it while another is being looked up, the office crashes. They are therefore all held
 * until the document is gone. An enumeration of them has the same fault, so they are fetched by index.
 */
public final class Redlines {
    private final Map<String, Object> held = new ConcurrentHashMap<>();

    public static List<Object> of(XTextDocument document) {
        return lazily(document).toList();
    }

    /** For a search that may end early. */
    public static Stream<Object> lazily(XTextDocument document) {
        Redlines holder = DocumentState.of(document).redlines();
        XIndexAccess all = indexOf(document);
        return IntStream.range(0, all.getCount())
                .mapToObj(i -> holder.hold(Uno.as(XPropertySet.class, Uno.call(() -> all.getByIndex(i)))))
                .filter(Redlines::isInUse);
    }

    /** From DOCX, 25.2 keeps spare copies of headers and footers, with their changes, that no page style has. */
    private static boolean isInUse(Object change) {
        return !Uno.flag(change, "IsInHeaderFooter")
                || Uno.maybe(XTextRange.class, Uno.get(change, "RedlineStart"))
                        .map(start -> start.getText() != null)
                        .orElse(true);
    }

    public static int count(XTextDocument document) {
        return indexOf(document).getCount();
    }

    private static XIndexAccess indexOf(XTextDocument document) {
        return Uno.as(
                XIndexAccess.class, Uno.as(XRedlinesSupplier.class, document).getRedlines());
    }

    /** A document says that it is closing before it is destroyed. */
    void releaseLater() {
        CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(held::clear);
    }

    private Object hold(Object change) {
        held.putIfAbsent(Uno.identity(change), change);
        return change;
    }
}
