package org.deckle.writer.history;

import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The changes that Deckle made while tracking and that Writer does not track, so that they too can be rejected. */
public final class UntrackedChanges {
    public enum Kind {
        /** A change that the user reviews by itself. */
        SEPARATE,
        /** A part of the tracked change at its place. */
        CARRIED,
        /** A move, which makes one change of all those from its one end to the other. */
        JOINING,
        /** It only mends what rejecting the tracked change at its place leaves behind, and so runs afterwards. */
        REPAIR
    }

    /**
     * One change.
     *
     * @param place a paragraph, a range or a drawing
     * @param stands whether it is still as Deckle left it, and has been neither undone nor changed again
     */
    public record Entry(String author, Kind kind, Supplier<Object> place, BooleanSupplier stands, Runnable restore) {
        public boolean tidies() {
            return kind == Kind.REPAIR;
        }
    }

    private final Deque<Entry> entries = new ConcurrentLinkedDeque<>();

    /** Keeps entries for as long as the edit that made them is not undone. */
    public void add(List<Entry> added, UndoSteps undo) {
        if (!added.isEmpty()) {
            Runnable keep = () -> added.forEach(entries::push);
            undo.add(() -> forget(added), keep);
            keep.run();
        }
    }

    /** An author's entries, latest first. */
    public List<Entry> of(String author) {
        return entries.stream().filter(entry -> entry.author.equals(author)).toList();
    }

    /** Those of a kind that are as Deckle left them. */
    public List<Entry> standing(String author, Kind kind) {
        return of(author).stream()
                .filter(entry -> entry.kind == kind && entry.stands.getAsBoolean())
                .toList();
    }

    /** Forgets entries that have been reviewed, for as long as that review is not undone. */
    public void settle(List<Entry> settled, UndoSteps undo) {
        undo.add(() -> entries.addAll(settled), () -> forget(settled));
        forget(settled);
    }

    public void forget(List<Entry> settled) {
        entries.removeAll(Set.copyOf(settled));
    }
}
