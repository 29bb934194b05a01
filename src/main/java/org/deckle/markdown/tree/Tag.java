package org.deckle.markdown.tree;

import org.deckle.document.edit.NewObject;
import org.jspecify.annotations.Nullable;

/**
 * An object or a footnote's marker in Markdown.
 *
 * @param id "o2" for an object, and "^1" for a note
 * @param attribute the name under which the hint is shown
 */
public record Tag(
        String id, String attribute, String hint, @Nullable NewObject made) {
    public Tag(String id, String attribute, String hint) {
        this(id, attribute, hint, null);
    }

    /** For an object that is yet to be made. */
    public static Tag of(NewObject made) {
        return new Tag("+", "", "", made);
    }

    public static Tag of(String id) {
        return new Tag(id, "", "");
    }
}
