package org.deckle.document.format;

import java.util.List;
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

    public static final String SIZE = "size";
    public static final String BACKGROUND = "background";
    public static final String POSITION = "position";

    /** A trait's value as format_text takes it. Of a font and a size, it is that of the first script. */
    public static String written(String trait, Object value) {
        if (value instanceof Integer colour && (trait.equals(COLOUR) || trait.equals(BACKGROUND))) {
            return colour < 0 ? "none" : "#%06x".formatted(colour);
        }
        String text = String.valueOf(value instanceof List<?> each && !each.isEmpty() ? each.get(0) : value);
        return text.isEmpty() ? "none" : text.replaceFirst("\\.0$", "");
    }

    /** Empty if it has no such trait. */
    public String insertedBy() {
        return String.valueOf(traits.getOrDefault(INSERTED_BY, ""));
    }
}
