package org.deckle.document.edit;

import org.deckle.document.snapshot.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The form to give a paragraph.
 *
 * @param level as in {@link Role}
 * @param like the paragraph whose format it takes, or null for the document's own style for the kind
 * @param newList above 0, the item counts in a new list, with the other items that have this number
 * @param firstNumber where a new numbered list starts to count
 */
public record ParagraphSpec(Kind kind, int level, @Nullable Integer like, int newList, int firstNumber, Finish finish) {
    public ParagraphSpec(Kind kind, int level, @Nullable Integer like, int newList, int firstNumber) {
        this(kind, level, like, newList, firstNumber, Finish.NONE);
    }

    public ParagraphSpec with(Finish other) {
        return new ParagraphSpec(kind, level, like, newList, firstNumber, other);
    }
}
