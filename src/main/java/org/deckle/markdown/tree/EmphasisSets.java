package org.deckle.markdown.tree;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import org.deckle.document.format.Emphasis;

/** Set arithmetic on emphasis that leaves its arguments alone. */
public final class EmphasisSets {
    private EmphasisSets() {}

    public static Set<Emphasis> union(Set<Emphasis> a, Set<Emphasis> b) {
        return b.isEmpty() ? a : where(emphasis -> a.contains(emphasis) || b.contains(emphasis));
    }

    public static Set<Emphasis> common(Set<Emphasis> a, Set<Emphasis> b) {
        return a.isEmpty() ? a : where(emphasis -> a.contains(emphasis) && b.contains(emphasis));
    }

    public static Set<Emphasis> minus(Set<Emphasis> a, Set<Emphasis> b) {
        return a.isEmpty() ? a : where(emphasis -> a.contains(emphasis) && !b.contains(emphasis));
    }

    public static Set<Emphasis> where(Predicate<Emphasis> test) {
        Set<Emphasis> found = EnumSet.allOf(Emphasis.class);
        found.removeIf(test.negate());
        return found;
    }
}
