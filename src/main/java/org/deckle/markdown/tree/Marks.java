package org.deckle.markdown.tree;

import java.util.Objects;
import java.util.Set;
import org.deckle.document.format.Emphasis;
import org.jspecify.annotations.Nullable;

/**
 * What Markdown says of a character.
 *
 * @param link the address, or empty
 * @param span the id of the span around it, or empty
 */
public record Marks(Set<Emphasis> emphasis, String link, String span) {
    public static final Marks NONE = new Marks(Set.of(), "", "");

    /** Written out, since it runs for every character, and Java takes long to make a record's own quick. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Marks that
                        && link.equals(that.link)
                        && span.equals(that.span)
                        && emphasis.equals(that.emphasis));
    }

    @Override
    public int hashCode() {
        return Objects.hash(emphasis, link, span);
    }

    public Marks with(Emphasis added) {
        return new Marks(EmphasisSets.union(emphasis, Set.of(added)), link, span);
    }

    public Marks withLink(String address) {
        return new Marks(emphasis, address, span);
    }

    public Marks withSpan(String id) {
        return new Marks(emphasis, link, id);
    }
}
