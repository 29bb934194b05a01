package org.deckle.markdown.tree;

import org.deckle.text.TagSyntax;

/**
 * An object or a footnote's marker in Markdown.
 *
 * @param id "o2" for an object, and "^1" for a note
 * @param attribute the name under which the hint is shown
 */
public record Tag(String id, String attribute, String hint) {
    public static final String NOTE_PREFIX = TagSyntax.NOTE_PREFIX;

    public static Tag of(String id) {
        return new Tag(id, "", "");
    }

    /** How a message names the object or the span with this id. */
    public static String written(String id) {
        return TagSyntax.written(id);
    }
}
