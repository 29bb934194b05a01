package org.deckle.markdown;

import java.util.Set;
import org.deckle.document.Emphasis;

/**
 * What Markdown says of a character.
 *
 * @param link the address, or empty
 * @param span the id of the span around it, or empty
 */
public record Marks(Set<Emphasis> emphasis, String link, String span) {
    public static final Marks NONE = new Marks(Set.of(), "", "");

    Marks with(Emphasis added) {
        return new Marks(EmphasisSets.union(emphasis, Set.of(added)), link, span);
    }

    Marks withLink(String address) {
        return new Marks(emphasis, address, span);
    }

    Marks withSpan(String id) {
        return new Marks(emphasis, link, id);
    }
}
