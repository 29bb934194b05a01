package org.deckle.text;

import org.deckle.document.snapshot.Range;

/**
 * A stretch of the offset space that was replaced.
 *
 * @param length that of the new text
 * @param slide how far to the left the same change could equally have been made, since the text repeats there
 */
public record Change(Range range, int length, int slide, Cause cause) {
    public enum Cause {
        USER,
        DECKLE,
        /** A field that Writer brought up to date. */
        WRITER
    }

    public int growth() {
        return length - range.length();
    }
}
