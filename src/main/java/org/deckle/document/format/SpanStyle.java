package org.deckle.document.format;

import java.util.Map;
import java.util.Set;

/**
 * What a span stands for: all that sets words apart, other than emphasis and links.
 *
 * @param traits the formatting that a reader can see, by property name
 * @param comments the keys of the comments on the words
 * @param control the key of the content control around the words, or 0
 */
public record SpanStyle(Map<String, Object> traits, Set<Long> comments, long control) {
    public static final SpanStyle NONE = new SpanStyle(Map.of(), Set.of(), 0);

    /** The author whose pending insertion the words are. Only a translation makes a trait of that. */
    public static final String INSERTED_BY = "inserted by";

    // The traits that links and code bring with them.
    public static final String COLOUR = "colour";
    public static final String UNDERLINE = "underline";
    public static final String STYLE = "style";
    public static final String FONT = "font";

    /** Empty if it has no such trait. */
    public String insertedBy() {
        return String.valueOf(traits.getOrDefault(INSERTED_BY, ""));
    }
}
