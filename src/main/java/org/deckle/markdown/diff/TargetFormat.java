package org.deckle.markdown.diff;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.markdown.tree.EmphasisSets;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Ids;
import org.jspecify.annotations.Nullable;

/**
 * The formatting that a character is to have.
 *
 * @param look null for its paragraph's own
 */
record TargetFormat(
        Set<Emphasis> emphasis, String link, @Nullable SpanStyle look) {
    static final TargetFormat PLAIN = new TargetFormat(Set.of(), "", null);

    /** What the Markdown says, with this kept from the old text wherever it says nothing. */
    TargetFormat under(Marks marks, Optional<Ids.Span> span) {
        return new TargetFormat(
                EmphasisSets.union(emphasis, marks.emphasis()),
                marks.link().isEmpty() ? link : marks.link(),
                span.isPresent() ? span.get().look() : look);
    }

    TargetFormat common(TargetFormat other) {
        return new TargetFormat(
                EmphasisSets.common(emphasis, other.emphasis),
                link.equals(other.link) ? link : "",
                Objects.equals(look, other.look) ? look : null);
    }

    SpanStyle lookOr(SpanStyle base) {
        return look == null ? base : look;
    }
}
