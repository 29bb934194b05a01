package org.deckle.markdown.view;

import java.util.Set;
import org.deckle.document.snapshot.Range;

/**
 * What a read or a write covers. An object that shows no text has no offsets of its own, so at an edge of the range it
 * is in only if the edge is the paragraph's own and {@code paragraphEdges} is set, or if it is named.
 *
 * @param named the keys of the objects that the request mentions
 * @param edgeSpace whether spaces at the ends count even in a range of several paragraphs, as for a deletion
 */
public record Extent(Range range, boolean paragraphEdges, Set<Long> named, boolean edgeSpace) {
    public static Extent of(Range range) {
        return new Extent(range, true, Set.of(), false);
    }
}
