package org.deckle.text;

import java.util.List;
import org.deckle.document.snapshot.Range;

/** A range that is being carried forward through changes, and what has happened to it. */
public record MappedRange(Range range, Fate fate) {
    /** In order of how little the range can be trusted. */
    public enum Fate {
        INTACT,
        /** Deckle changed text inside it. Its ends still stand. */
        EDITED,
        /** The user changed text inside it. */
        TYPED_IN,
        /** An end was swept away, or it is not certain where it went. The range is now only roughly the place. */
        LOST
    }

    public boolean isUsable() {
        return fate.compareTo(Fate.EDITED) <= 0;
    }

    /** The changes are in order, and all in the offsets of the text before the first. */
    public MappedRange through(List<Change> changes) {
        int start = range.start();
        int end = range.end();
        Fate worst = fate;
        for (Change change : changes) {
            if (change.range().start() - change.slide() > range.end()) {
                break;
            }
            Effect effect = effect(change);
            start += effect.start;
            end += effect.end;
            worst = effect.fate.compareTo(worst) > 0 ? effect.fate : worst;
        }
        boolean vanished = end <= start && !range.isEmpty();
        return new MappedRange(
                new Range(Math.max(0, start), Math.max(0, Math.max(start, end))), vanished ? Fate.LOST : worst);
    }

    private record Effect(int start, int end, Fate fate) {}

    /** Where the text repeats, the range follows only if every reading that leaves it whole puts it in one place. */
    private Effect effect(Change change) {
        Effect rightmost = effect(change, change.range());
        if (change.slide() == 0 || range.isEmpty() || change.range().end() <= range.start()) {
            return rightmost;
        }
        Effect leftmost = effect(
                change,
                new Range(
                        change.range().start() - change.slide(), change.range().end() - change.slide()));
        Range zone = new Range(
                change.range().start() - change.slide(), change.range().end());
        boolean mayBeDeleted = change.range().length() >= range.length() && zone.contains(range);
        if (mayBeDeleted
                || (leftmost.fate == Fate.INTACT && rightmost.fate == Fate.INTACT && !leftmost.equals(rightmost))) {
            return new Effect(rightmost.start, rightmost.end, Fate.LOST);
        }
        return leftmost.fate == Fate.INTACT ? leftmost : rightmost;
    }

    private Effect effect(Change change, Range replaced) {
        int growth = change.growth();
        if (replaced.end() <= range.start()) {
            return new Effect(growth, growth, Fate.INTACT);
        }
        if (replaced.start() >= range.end()) {
            return new Effect(0, 0, Fate.INTACT);
        }
        if (range.contains(replaced)) {
            return new Effect(
                    0,
                    growth,
                    switch (change.cause()) {
                        case USER -> Fate.TYPED_IN;
                        case DECKLE -> Fate.EDITED;
                        case WRITER -> Fate.INTACT;
                    });
        }
        return new Effect(
                Math.min(0, replaced.start() - range.start()),
                Math.max(0, replaced.end() - range.end()) + growth,
                Fate.LOST);
    }
}
