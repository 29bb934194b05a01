package org.deckle.document.format;

/**
 * Atoms of a paragraph that a cross-reference can point to. Of a bookmark that goes on, they are those in the first.
 *
 * @param name as {@code InlineObject.pointsTo} has it
 */
public record Referent(String name, int from, int to) {
    public static String bookmark(String name) {
        return "bookmark " + name;
    }

    public static String mark(String name) {
        return "mark " + name;
    }

    public static String note(Object number) {
        return "note " + number;
    }

    public static String caption(String label, Object number) {
        return "caption " + label + " " + number;
    }
}
