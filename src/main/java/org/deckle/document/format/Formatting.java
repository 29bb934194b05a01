package org.deckle.document.format;

import java.util.List;
import java.util.Set;

/**
 * The formatting of one paragraph.
 *
 * @param runs cover its atoms in order
 * @param ambient the emphasis that comes from its style, and so needs no Markdown
 * @param contestedEnd whether a tracked change of formatting covers the paragraph end before or after it
 */
public record Formatting(List<Run> runs, Set<Emphasis> ambient, boolean contestedEnd) {
    /**
     * Atoms with one format.
     *
     * @param seam whether something unseen stands before it, such as a bookmark's end or hidden text
     * @param marked whether it lies under a bookmark, a reference mark or an index mark
     * @param contested whether a tracked change of formatting covers it
     * @param pinned whether its paragraph holds something that a copy would lose, and so is best not moved
     * @param ruby which of the paragraph's rubies stands over it, from 1, or 0
     */
    public record Run(
            int atoms, Format format, boolean seam, boolean marked, boolean contested, boolean pinned, int ruby) {}
}
