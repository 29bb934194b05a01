package org.deckle.document;

import java.util.Set;

/** What a document holds beside the text that a reader sees. Nothing in it is hidden text. */
public final class Unshown {
    private Unshown() {}

    /**
     * What a paragraph holds besides its visible words.
     *
     * @param authors those of its tracked changes
     * @param links the addresses that its words lead to
     * @param deleted its words that are tracked as deleted
     */
    public record InParagraph(int paragraph, Set<String> authors, Set<String> links, String deleted) {}

    /** The name is that of the property or the object, or a comment's author. */
    public record Words(Kind kind, String name, String text) {}

    /** Results give these in lower case. */
    public enum Kind {
        COMMENT,
        ALTERNATIVE_TEXT,
        PROPERTY
    }
}
