package org.deckle.writer.uno;

/** Reads what kind a portion of a paragraph is. */
public final class Portions {
    private Portions() {}

    /** Notes those that must be released. */
    public static String type(Object portion) {
        String type = Uno.string(portion, "TextPortionType");
        if (encloses(type)) {
            ProxyRelease.noteFragile();
        }
        return type;
    }

    /** Whether one of that kind has portions of its own. */
    public static boolean encloses(String type) {
        return type.equals("ContentControl") || type.equals("InContentMetadata");
    }
}
