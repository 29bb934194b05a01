package org.deckle.tools.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Range;
import org.deckle.text.MappedRange;

/** The offsets that a conversation has been given, by which the numbers in a call are understood. */
public final class IssuedRanges {
    /** How a range reached the model. */
    public enum Source {
        /** As a match, in plain text. */
        FOUND,
        /** As the place of its own write, which tells it nothing new. */
        WRITTEN,
        OTHER
    }

    /** What some numbers could mean now, if they are read in a revision. */
    public record Reading(MappedRange tracked, int revision) {}

    private final Revisions revisions;
    private final Map<Range, TreeSet<Integer>> ranges = new HashMap<>();
    private final Map<Integer, TreeSet<Integer>> numbers = new HashMap<>();
    private final Set<Range> matches = new HashSet<>();
    private final Set<Range> beyondMatches = new HashSet<>();

    IssuedRanges(Revisions revisions) {
        this.revisions = revisions;
    }

    public void add(Range range, Source source) {
        ranges.computeIfAbsent(range, unused -> new TreeSet<>()).add(revisions.current());
        add(range.start());
        add(range.end());
        if (source == Source.OTHER) {
            beyondMatches.add(range);
        } else if (source == Source.FOUND) {
            matches.add(range);
        }
    }

    public void add(int number) {
        numbers.computeIfAbsent(number, unused -> new TreeSet<>()).add(revisions.current());
    }

    public boolean has(int number) {
        return numbers.containsKey(number);
    }

    /** The range that was given out and is probably meant, if this one was not. A last paragraph end may be left off. */
    public Optional<Range> nearMiss(Range sent, int distance) {
        var withEnd = new Range(sent.start(), sent.end() + 1);
        boolean exact = ranges.containsKey(sent) || (beyondMatches.contains(withEnd) && !matches.contains(withEnd));
        return exact
                ? Optional.empty()
                : ranges.keySet().stream()
                        .filter(it -> Math.abs(it.start() - sent.start()) <= distance
                                && Math.abs(it.end() - sent.end()) <= distance)
                        .min(Comparator.comparingInt(
                                it -> Math.abs(it.start() - sent.start()) + Math.abs(it.end() - sent.end())));
    }

    public boolean isBareMatch(Range range) {
        return matches.contains(range) && !beyondMatches.contains(range);
    }

    public boolean startsMatch(int number) {
        return matches.stream().anyMatch(match -> match.start() == number);
    }

    /** The likeliest reading first, and after it any others that are as good and lead elsewhere. */
    public List<Reading> readings(Range range) {
        TreeSet<Integer> ofStart = numbers.getOrDefault(range.start(), new TreeSet<>());
        TreeSet<Integer> ofEnd = numbers.getOrDefault(range.end(), new TreeSet<>());
        TreeSet<Integer> candidates = new TreeSet<>(ranges.getOrDefault(range, ofStart));
        candidates.retainAll(ofEnd);
        if (!candidates.isEmpty()) {
            return readings(range, candidates, Function.identity());
        }
        if (ofStart.isEmpty() && ofEnd.isEmpty()) {
            return List.of(reading(range, revisions.current()));
        }
        if (ofStart.isEmpty() || ofEnd.isEmpty()) {
            return ofEnd.isEmpty() ? readings(range, ofStart, Range::start) : readings(range, ofEnd, Range::end);
        }
        return List.of(spanning(range, ofStart.last(), ofEnd.last()));
    }

    public Reading reading(Range range, int revision) {
        int length = revisions.length(revision);
        if (range.end() > length) {
            throw new Refusal(
                    Refusal.Code.BAD_RANGE,
                    "The range ends at " + range.end() + ", past the end of the document at " + length
                            + ". Take start and end from find_text or get_markdown.");
        }
        return new Reading(revisions.follow(range, revision), revision);
    }

    /** Readings differ if the part that was handed out leads to different places. */
    private List<Reading> readings(Range range, NavigableSet<Integer> candidates, Function<Range, ?> handedOut) {
        List<Reading> readings = new ArrayList<>(List.of(reading(range, candidates.last())));
        Set<Object> places =
                new HashSet<>(Set.of(handedOut.apply(readings.get(0).tracked.range())));
        for (int revision : candidates.descendingSet()) {
            if (range.end() <= revisions.length(revision)) {
                Reading other = reading(range, revision);
                if (other.tracked.fate() == MappedRange.Fate.INTACT
                        && places.add(handedOut.apply(other.tracked.range()))) {
                    readings.add(other);
                }
            }
        }
        return readings;
    }

    /** The ends come from two revisions, so the older is brought forward to the newer. */
    private Reading spanning(Range range, int ofStart, int ofEnd) {
        MappedRange start = revisions.follow(Range.at(range.start()), ofStart);
        MappedRange end = revisions.follow(Range.at(range.end()), ofEnd);
        int latest = Math.max(ofStart, ofEnd);
        Reading asLatest = reading(range, latest);
        Range followed = new Range(
                start.range().start(),
                Math.max(start.range().start(), end.range().end()));
        // Either number may be the model's own arithmetic that equals an old one by chance, so a write needs agreement.
        return asLatest.tracked.range().equals(followed)
                ? asLatest
                : new Reading(new MappedRange(followed, MappedRange.Fate.LOST), latest);
    }
}
