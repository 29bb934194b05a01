package org.deckle.markdown.input;

import java.util.EnumSet;
import java.util.Set;
import org.deckle.document.format.Emphasis;

/** What the model was shown of a paragraph's emphasis, links, and kind and line breaks, and so can remove by leaving it out. */
public record ShownFormatting(Set<Emphasis> emphasis, boolean links, boolean kind) {

    public static final ShownFormatting EVERYTHING = new ShownFormatting(EnumSet.allOf(Emphasis.class), true, true);
    public static final ShownFormatting NOTHING = new ShownFormatting(Set.of(), false, false);
}
