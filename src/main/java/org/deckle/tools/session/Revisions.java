package org.deckle.tools.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Change;
import org.deckle.text.MappedRange;

/** The states that a conversation has seen its document in, and the changes that lead from each to the next. */
public final class Revisions {
    /**
     * One state.
     *
     * @param rewritten for each range that Deckle wrote to get here, what it became
     */
    private record Revision(int length, long fingerprint, List<Change> changes, Map<Range, Range> rewritten) {}

    private final int first;
    private final List<Revision> revisions = new ArrayList<>();

    Revisions(int first, Snapshot snapshot) {
        this.first = first;
        add(snapshot, List.of(), Map.of());
    }

    public int current() {
        return first + revisions.size() - 1;
    }

    public boolean knows(int revision) {
        return revision >= first && revision <= current();
    }

    int length(int revision) {
        return revisions.get(revision - first).length;
    }

    void add(Snapshot snapshot, List<Change> changes, Map<Range, Range> rewritten) {
        long fingerprint = 0;
        for (Paragraph paragraph : snapshot.paragraphs()) {
            fingerprint = (fingerprint + paragraph.text().hashCode()) * 0x9E3779B97F4A7C15L + paragraph.start();
        }
        revisions.add(new Revision(snapshot.length(), fingerprint, changes, rewritten));
    }

    /** The latest earlier revision with the very same text as now, as there is after an Undo. */
    OptionalInt undoneTo() {
        return IntStream.iterate(current() - 1, revision -> revision >= first, revision -> revision - 1)
                .filter(revision -> fingerprint(revision) == fingerprint(current()))
                .findFirst();
    }

    /** Carries a range forward to the current revision. */
    public MappedRange follow(Range range, int revision) {
        Map<Long, MappedRange> reached = new HashMap<>();
        MappedRange tracked = new MappedRange(range, MappedRange.Fate.INTACT);
        reached.put(fingerprint(revision), tracked);
        for (Revision next : revisions.subList(revision - first + 1, revisions.size())) {
            Range written = tracked.isUsable() ? next.rewritten.get(tracked.range()) : null;
            MappedRange moved = written == null
                    ? tracked.through(next.changes)
                    : new MappedRange(written, written.isEmpty() ? MappedRange.Fate.LOST : MappedRange.Fate.EDITED);
            tracked = reached.computeIfAbsent(next.fingerprint, unused -> moved);
        }
        return tracked;
    }

    private long fingerprint(int revision) {
        return revisions.get(revision - first).fingerprint;
    }
}
