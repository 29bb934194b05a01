package org.deckle.markdown.input;

import java.util.EnumSet;
import java.util.Set;
import org.deckle.document.format.Emphasis;

/** What the model was shown of a paragraph's emphasis, links, and kind and line breaks, and so can remove by leaving it out. */
public record Seen(Set<Emphasis> emphasis, boolean links, boolean kind) {

    public static final Seen EVERYTHING = new Seen(EnumSet.allOf(Emphasis.class), true, true);
    public static final Seen NOTHING = new Seen(Set.of(), false, false);
}
