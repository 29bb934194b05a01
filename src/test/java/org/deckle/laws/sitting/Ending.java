package org.deckle.laws.sitting;

import java.util.Locale;

/** The ways to end a sitting. The first three are tried in this order in one open document, with Undo between. */
enum Ending {
    REJECT(""),
    ACCEPT(""),
    UNDO(""),
    ODT("writer8"),
    DOCX("MS Word 2007 XML");

    /** The filter that saves the document before it is opened again and rejected; empty if it stays open. */
    final String filter;

    Ending(String filter) {
        this.filter = filter;
    }

    boolean saves() {
        return !filter.isEmpty();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
