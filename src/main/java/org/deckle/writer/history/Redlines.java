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
import org.deckle.writer.uno.Uno;

/**
 * Writer's objects for the tracked changes of a document. Writer destroys one without taking its lock, so if Java's
 * garbage collector lets go of it while another is being looked up, the office crashes. They are therefore all held
 * until the document is gone. An enumeration of them has the same fault, so they are fetched by index.
 */
public final class Redlines {
    private final Map<String, Object> held = new ConcurrentHashMap<>();

    public static List<Object> of(XTextDocument document) {

        Redlines holder = DocumentState.of(document).redlines();
        return Uno.indexed(Uno.as(XRedlinesSupplier.class, document).getRedlines()).stream()
                .map(change -> holder.hold(Uno.as(XPropertySet.class, change)))
                .filter(Redlines::isInUse)
                .toList();
    }

    /** From DOCX, 25.2 keeps spare copies of headers and footers, with their changes, that no page style has. */
    private static boolean isInUse(Object change) {
        return !Uno.flag(change, "IsInHeaderFooter")
                || Uno.maybe(XTextRange.class, Uno.get(change, "RedlineStart"))
                        .map(start -> start.getText() != null)
                        .orElse(true);
    }

    public static int count(XTextDocument document) {
        return Uno.as(
                        XIndexAccess.class,
                        Uno.as(XRedlinesSupplier.class, document).getRedlines())
                .getCount();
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
