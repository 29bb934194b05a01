package org.deckle.commands.memory;

import org.deckle.markdown.job.SegmentText;

/**
 * A text and its translation.
 *
 * @param sameVariant whether the translation is for the country that is wanted, or for none
 */
public record Unit(Unit.Side source, Unit.Side target, boolean byPerson, boolean sameVariant) {
    /** The Markdown is empty for words with no formatting, and where another program wrote them. */
    public record Side(String text, String markdown) {
        static Side of(SegmentText words) {
            return new Side(words.text(), words.isPlain() ? "" : words.markdown());
        }
    }
}
