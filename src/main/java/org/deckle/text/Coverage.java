package org.deckle.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Range;

/** A set of offsets, as ranges that are in order and do not touch. */
public record Coverage(List<Range> ranges) {
    public static final Coverage NONE = new Coverage(List.of());

    public Coverage plus(Collection<Range> added) {
        List<Range> sorted = Stream.concat(ranges.stream(), added.stream())
                .sorted(Comparator.comparingInt(Range::start))
                .toList();
        List<Range> merged = new ArrayList<>();
        for (Range range : sorted) {
            int last = merged.size() - 1;
            if (last >= 0 && range.start() <= merged.get(last).end()) {
                merged.set(
                        last,
                        new Range(
                                merged.get(last).start(),
                                Math.max(merged.get(last).end(), range.end())));
            } else {
                merged.add(range);
            }
        }
        return new Coverage(merged);
    }

    public Coverage minus(Collection<Range> taken) {
        List<Range> left = ranges;
        for (Range cut : taken) {
            left = left.stream().flatMap(range -> without(range, cut)).toList();
        }
        return new Coverage(left);
    }

    public boolean contains(Range range) {
        return ranges.stream().anyMatch(own -> own.contains(range));
    }

    public boolean touches(Range range) {
        return ranges.stream().anyMatch(own -> own.start() <= range.end() && range.start() <= own.end());
    }

    /** The parts of the set that lie in a range. */
    public List<Range> within(Range range) {
        return ranges.stream()
                .filter(range::overlaps)
                .map(own -> own.within(range))
                .toList();
    }

    public Coverage through(List<Change> changes) {
        return NONE.plus(ranges.stream()
                .map(range -> Map.entry(
                        range,
                        new MappedRange(range, MappedRange.Fate.INTACT)
                                .through(changes)
                                .range()))
                .filter(moved -> moved.getKey().isEmpty() || !moved.getValue().isEmpty())
                .map(Map.Entry::getValue)
                .toList());
    }

    private static Stream<Range> without(Range range, Range cut) {
        if (cut.contains(range)) {
            return Stream.empty();
        }
        if (!cut.overlaps(range)) {
            return Stream.of(range);
        }
        return Stream.of(
                        new Range(range.start(), Math.max(range.start(), cut.start())),
                        new Range(Math.min(range.end(), cut.end()), range.end()))
                .filter(part -> !part.isEmpty());
    }
}
