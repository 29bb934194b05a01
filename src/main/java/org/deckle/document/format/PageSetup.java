package org.deckle.document.format;

import java.util.List;

/** A page's size and margins in hundredths of a millimetre, and its columns. Margins go top, right, bottom, left. */
public record PageSetup(int width, int height, List<Integer> margins, int columns) {
    public boolean isLandscape() {
        return width > height;
    }

    /** That of one column, with the gap beside it. */
    public int textWidth() {
        return (width - margins.get(1) - margins.get(3)) / Math.max(1, columns);
    }
}
