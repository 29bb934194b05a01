package org.deckle.writer.uno;

import com.sun.star.text.XTextDocument;

/** Holds the switch that records changes in one position, and puts it back as it was. */
public final class Recording implements AutoCloseable {
    private static final String SWITCH = "RecordChanges";

    private final XTextDocument document;
    private final boolean was;
    private final boolean on;

    public Recording(XTextDocument document, boolean on) {
        this.document = document;
        this.was = isOn(document);
        this.on = on;
        if (on != was) {
            Uno.set(document, SWITCH, on);
        }
    }

    public static boolean isOn(XTextDocument document) {
        return Uno.flag(document, SWITCH);
    }

    public static void without(XTextDocument document, Runnable work) {
        try (Recording unused = new Recording(document, false)) {
            work.run();
        }
    }

    @Override
    public void close() {
        if (on != was) {
            Uno.set(document, SWITCH, was);
        }
    }
}
