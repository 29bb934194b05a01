package org.deckle.writer.journal;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** Deckle's tracked changes at one moment, by the paragraphs that they touch. */
public final class PendingChanges {
    /** If a table lies within it, its paragraphs are only those at its ends. */
    public record Change(String author, TrackedChange tracked, List<Object> paragraphs) {}

    private final List<Change> changes = new ArrayList<>();
    private final Map<String, List<Change>> byParagraph = new HashMap<>();

    public PendingChanges(XTextDocument document) {
        for (Object redline : Redlines.of(document)) {
            if (Authorship.isDeckles(redline)) {
                TrackedChange tracked = TrackedChange.of(redline);
                var change = new Change(Uno.string(redline, "RedlineAuthor"), tracked, paragraphs(tracked));
                changes.add(change);
                change.paragraphs.forEach(paragraph -> byParagraph
                        .computeIfAbsent(Uno.identity(paragraph), unused -> new ArrayList<>())
                        .add(change));
                ProxyRelease.notePortions(2);
            }
        }
    }

    public List<Change> all() {
        return changes;
    }

    /** Some of the changes, in Writer's order. */
    public Map<String, List<TrackedChange>> byAuthor(Predicate<TrackedChange> wanted) {
        return changes.stream()
                .filter(change -> wanted.test(change.tracked))
                .collect(Collectors.groupingBy(
                        Change::author, Collectors.mapping(Change::tracked, Collectors.toList())));
    }

    /** Those of some entries, latest first, that are still of use. One that a later one has covered may stand again. */
    public List<Entry> live(List<Entry> latestFirst, XTextDocument document) {
        Set<String> covered = new HashSet<>();
        List<Entry> live = new ArrayList<>();
        for (Entry entry : latestFirst) {
            List<String> paragraphs = entry.places()
                    .flatMap(place -> place.paragraphs().stream())
                    .map(Uno::identity)
                    .toList();
            if (stillCarry(entry)
                    && (entry.kind() == Entry.Kind.REPAIR
                            || entry.isForTheLast()
                            || paragraphs.stream().anyMatch(covered::contains)
                            || entry.stands(document))) {
                live.add(entry);
                covered.addAll(entry.kind() == Entry.Kind.REPAIR ? List.of() : paragraphs);
            }
        }
        return live;
    }

    /** False for a part of a tracked change that has been decided on in Writer's own way. */
    public boolean stillCarry(Entry entry) {
        return entry.kind() == Entry.Kind.SEPARATE
                || entry.kind() == Entry.Kind.DISPLACED
                || (entry.isForTheLast() && !changes.isEmpty())
                || entry.places()
                        .flatMap(place -> place.range().stream())
                        .flatMap(range -> Stream.of(range.getStart(), range.getEnd()))
                        .anyMatch(end -> byParagraph.containsKey(Uno.identity(Cursors.paragraph(end))));
    }

    /** The insertion that holds the character before a place. */
    public Optional<Change> insertionEndingAfter(XTextCursor place) {
        return byParagraph.getOrDefault(Uno.identity(Cursors.paragraph(place)), List.of()).stream()
                .filter(change -> change.tracked.goesOn(false)
                        && Cursors.inOneText(change.tracked.start(), place)
                        && Cursors.inOneText(change.tracked.end(), place)
                        && Cursors.isBefore(change.tracked.start(), place)
                        && !Cursors.isBefore(change.tracked.end(), place))
                .findFirst();
    }

    private static List<Object> paragraphs(TrackedChange change) {
        List<Object> all = Cursors.inOneText(change.start(), change.end())
                ? Paragraphs.between(change.start(), change.end())
                : List.of();
        return all.isEmpty() ? List.of(Cursors.paragraph(change.start()), Cursors.paragraph(change.end())) : all;
    }
}
