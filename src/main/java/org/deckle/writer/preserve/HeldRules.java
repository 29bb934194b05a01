package org.deckle.writer.preserve;

import com.sun.star.container.XIndexReplace;
import com.sun.star.text.XNumberingRulesSupplier;
import com.sun.star.text.XTextDocument;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.deckle.writer.history.DocumentState;
import org.deckle.writer.uno.Uno;

/**
 * Keeps objects for the rules of lists until their document closes. When one is released, Writer deletes its rules if no
 * paragraph has them just then, though Undo or Reject may need them.
 */
public final class HeldRules implements DocumentState.Closable {
    private final List<Object> held = new CopyOnWriteArrayList<>();

    private HeldRules() {}

    public static XIndexReplace create(XTextDocument document) {
        XIndexReplace rules = Uno.create(document, "com.sun.star.text.NumberingRules", XIndexReplace.class);
        of(document).held.add(rules);
        return rules;
    }

    /** Those without a list style too. */
    public static List<Object> all(XTextDocument document) {
        List<Object> all =
                Uno.indexed(Uno.as(XNumberingRulesSupplier.class, document).getNumberingRules());
        of(document).held.addAll(all);
        return all;
    }

    @Override
    public void noteClosed() {
        held.clear();
    }

    private static HeldRules of(XTextDocument document) {
        return DocumentState.of(document).shared(HeldRules.class, HeldRules::new);
    }
}
