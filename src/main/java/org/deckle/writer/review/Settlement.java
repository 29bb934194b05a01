package org.deckle.writer.review;

import com.sun.star.text.XTextDocument;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.read.Indexer;
import org.deckle.writer.read.RedlineReader;
import org.deckle.writer.uno.Uno;

/** Accepts or rejects chosen changes of anyone's, and takes that back unless all else is as it was. */
public final class Settlement {
    /** Changes that are settled together, by their positions among all. Their ids would not outlast an Undo. */
    private record Group(String author, boolean accept, Set<Integer> positions) {}

    private final XTextDocument document;
    private final Indexer indexer;
    private final UndoSteps undo;
    private final ReviewNavigator reviewer;

    public Settlement(XTextDocument document, Indexer indexer, UndoSteps undo, ReviewNavigator reviewer) {
        this.document = document;
        this.indexer = indexer;
        this.undo = undo;
        this.reviewer = reviewer;
    }

    /** A change beneath another can only be rejected, and only where the other deletes it. */
    public void run(List<Redline> chosen, boolean accept) {
        Snapshot before = indexer.current().offsets().snapshot();
        List<Redline> all = redlines();
        if (!new HashSet<>(all).containsAll(chosen)) {
            throw Refusal.overtaken();
        }
        List<Group> groups = groups(chosen, accept);
        Set<String> ids = chosen.stream().map(RedlineReader::idOf).collect(Collectors.toSet());
        Set<Redline> settled = Set.copyOf(chosen);
        // What lies beneath a deletion comes up again if that is rejected, and else goes with it.
        List<Redline> others = all.stream()
                .filter(it ->
                        !ids.contains(RedlineReader.idOf(it)) || (it.isBeneath() && !accept && !settled.contains(it)))
                .toList();
        Set<Integer> touched = chosen.stream()
                .flatMap(it -> it.range().stream())
                .flatMap(range -> before
                        .paragraphsIn(
                                new Range(Math.max(0, range.start() - 1), Math.min(before.length(), range.end() + 1)))
                        .stream())
                .map(Paragraph::index)
                .collect(Collectors.toSet());
        undo.run(
                () -> {
                    indexer.drop();
                    List<String> idsNow = ids();
                    groups.forEach(group -> reviewer.settle(
                            group.author,
                            group.positions.stream().map(idsNow::get).collect(Collectors.toSet()),
                            group.accept));
                    Snapshot after = indexer.current().offsets().snapshot();
                    if (!letters(others, before).equals(letters(redlines(), after))) {
                        throw refused("other tracked changes would have been settled or lost with them");
                    }
                    if (!isWithin(words(before, touched), words(after, Set.of()))) {
                        throw refused("other text would have changed");
                    }
                },
                () -> {
                    indexer.drop();
                    Snapshot now = indexer.current().offsets().snapshot();
                    return words(now, Set.of()).equals(words(before, Set.of()))
                            && letters(redlines(), now).equals(letters(all, before));
                });
        indexer.noteStepClosed();
    }

    private List<Group> groups(List<Redline> chosen, boolean accept) {
        List<Object> all = Redlines.of(document);
        Map<String, Boolean> decisions = new HashMap<>();
        chosen.forEach(it -> decisions.merge(RedlineReader.idOf(it), accept || it.isBeneath(), Boolean::logicalOr));
        Map<List<Object>, Group> groups = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            Boolean decision = decisions.get(TrackedChange.idOf(all.get(i)));
            if (decision != null) {
                String author = Uno.string(all.get(i), "RedlineAuthor");
                groups.computeIfAbsent(List.of(author, decision), key -> new Group(author, decision, new HashSet<>()))
                        .positions
                        .add(i);
            }
        }
        // A deletion over an insertion goes first, so that the halves of that insertion are still apart.
        return groups.values().stream()
                .sorted(Comparator.comparing(it -> !it.accept))
                .toList();
    }

    private List<String> ids() {
        return Redlines.of(document).stream().map(TrackedChange::idOf).toList();
    }

    private List<Redline> redlines() {
        return RedlineReader.read(document, indexer.current().offsets());
    }

    /** How many letters each author has inserted and deleted. A note's changes go with its marker, so they do not count. */
    private static Map<String, Long> letters(List<Redline> changes, Snapshot snapshot) {
        Map<String, Long> counts = new HashMap<>();
        changes.stream()
                .filter(it -> it.type() != Redline.Type.FORMATTING
                        && it.range().filter(snapshot.body().range()::contains).isPresent())
                .forEach(it -> counts.merge(
                        it.type() + it.author(),
                        it.text().codePoints().filter(Character::isLetter).count(),
                        Long::sum));
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    private static List<String> words(Snapshot snapshot, Set<Integer> leftOut) {
        return snapshot.paragraphsIn(snapshot.body().range()).stream()
                .filter(it -> !leftOut.contains(it.index()) && it.lock() != Protection.GENERATED)
                .map(it -> it.content().atoms().replace(String.valueOf(InlineObject.PLACEHOLDER), ""))
                .filter(it -> !it.isEmpty())
                .toList();
    }

    private static boolean isWithin(List<String> some, List<String> all) {
        int found = 0;
        for (String next : all) {
            found += found < some.size() && some.get(found).equals(next) ? 1 : 0;
        }
        return found == some.size();
    }

    private static Refusal refused(String why) {
        return new Refusal(
                Refusal.Code.WRITER_FAILED,
                "The changes were not settled, since " + why
                        + ". Settle fewer at a time, or ask the user to do it under Edit > Track Changes > Manage.");
    }
}
