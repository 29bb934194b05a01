package org.deckle.markdown.tree;

/**
 * An object or a footnote's marker in Markdown.
 *
 * @param id "o2" for an object, and "^1" for a note
 * @param attribute the name under which the hint is shown
 */
public record Tag(String id, String attribute, String hint) {
    public static Tag of(String id) {
        return new Tag(id, "", "");
    }
}
