package org.deckle.document.edit;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.deckle.document.format.PageSetup;

/**
 * A change of page setup. What is absent stays as it is.
 *
 * @param size the width and the height
 */
public record PageChange(
        Optional<Boolean> landscape,
        Optional<List<Integer>> size,
        Optional<List<Integer>> margins,
        Optional<Integer> columns) {
    public boolean isEmpty() {
        return !changesThePaper() && columns.isEmpty();
    }

    public boolean changesThePaper() {
        return landscape.isPresent() || size.isPresent() || margins.isPresent();
    }

    /** A new size keeps the page's orientation, unless it is given as wider than high. */
    public PageSetup of(PageSetup old) {
        List<Integer> sides = size.orElse(List.of(old.width(), old.height()));
        boolean wide = landscape.orElse(old.isLandscape() || sides.get(0) > sides.get(1));
        int longer = Collections.max(sides);
        int shorter = Collections.min(sides);
        return new PageSetup(
                wide ? longer : shorter,
                wide ? shorter : longer,
                margins.orElse(old.margins()),
                columns.orElse(old.columns()));
    }
}
