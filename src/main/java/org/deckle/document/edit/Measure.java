package org.deckle.document.edit;

/** A paragraph's distances, in hundredths of a millimetre, but for its line spacing, in percent. */
public enum Measure {
    LINE_SPACING,
    SPACE_BEFORE,
    SPACE_AFTER,
    INDENT,
    FIRST_LINE_INDENT;

    public static int ofPoints(double points) {
        return (int) Math.round(points * 2540 / 72);
    }

    public static double inPoints(int length) {
        return Math.round(length * 720.0 / 2540) / 10.0;
    }
}
