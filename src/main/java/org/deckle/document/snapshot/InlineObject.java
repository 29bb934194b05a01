package org.deckle.document.snapshot;

import java.util.Map;

/**
 * Something in a paragraph that is not typed text.
 *
 * @param key the same for as long as the object lives; a note shares it with its story
 * @param shown what the object adds to the offset space, such as a field's result
 * @param hint describes an object that shows no text
 * @param pointsTo the name of a cross-reference's target; else empty
 */
public record InlineObject(long key, Type type, String shown, String hint, Mobility mobility, String pointsTo) {
    public InlineObject(long key, Type type, String shown, String hint, Mobility mobility) {
        this(key, type, shown, hint, mobility, "");
    }

    /** Stands for an item among a paragraph's characters. It is a noncharacter, so no document holds it. */
    public static final char PLACEHOLDER = '\uFFFF';

    public enum Type {
        NOTE,
        FIELD,
        CITATION,
        IMAGE,
        FORMULA,
        CONTROL,
        FRAME,
        DRAWING
    }

    public enum Mobility {
        MOVABLE,
        /** Placed on the page rather than in the line, so its order among the words means nothing. */
        FLOATING,
        /** Writer cannot move it without breaking it. */
        FIXED
    }

    /** With the hint that some have for its key, if they do. */
    public InlineObject hinted(Map<Long, String> hints) {
        return hints.containsKey(key) ? new InlineObject(key, type, shown, hints.get(key), mobility, pointsTo) : this;
    }

    /** Whether a second one can stand elsewhere, and mean the same. */
    public boolean isRepeatable() {
        return type == Type.CITATION || !pointsTo.isEmpty();
    }

    public int length() {
        return shown.codePointCount(0, shown.length());
    }
}
