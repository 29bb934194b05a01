package org.deckle.chat;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Transcript;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.Excerpt;
import org.deckle.tools.Attempt;

/** The edits of each reply of one conversation, for keeping or reverting them reply by reply. Safe on any thread. */
final class Reviews {
    /** Each holds two states of the text, so older ones are left to the buttons for all changes. */
    private static final int MOST = 30;

    private final Transcript transcript;
    private final NavigableMap<Integer, Attempt> attempts = new ConcurrentSkipListMap<>();
    /** What the user has decided here, where the text alone might not tell. */
    private final Map<Integer, Attempt.Fate> decided = new ConcurrentHashMap<>();

    Reviews(Transcript transcript) {
        this.transcript = transcript;
    }

    /** A stored conversation has no hold on edits, so it says only what was settled. */
    static List<Entry> withoutOpen(List<Entry> stored) {
        return stored.stream()
                .filter(it -> !it.has(Attempt.Fate.PENDING) && !it.has(Attempt.Fate.APPLIED))
                .toList();
    }

    void add(Attempt attempt, String request, Supplier<Snapshot> text) {
        if (attempt.hasWritten()) {
            int number = transcript.entries().size();
            attempts.put(number, attempt);
            transcript.add(new Entry(Entry.Kind.REVIEW, attempt.fate(text).name(), Integer.toString(number))
                    .about(Excerpt.opening(request, 60)));
            if (attempts.size() > MOST) {
                String oldest = attempts.pollFirstEntry().getKey().toString();
                transcript.replaceAll(
                        it -> it.was().equals(oldest) && (it.has(Attempt.Fate.PENDING) || it.has(Attempt.Fate.APPLIED))
                                ? Entry.activity("reply.too_old")
                                : it);
            }
        }
    }

    boolean isEmpty() {
        return attempts.isEmpty();
    }

    /** Catches up with whatever has been accepted, rejected or undone. */
    void look(Supplier<Snapshot> text) {
        attempts.forEach((number, attempt) -> {
            Attempt.Fate found = attempt.fate(text);
            Attempt.Fate fate = found == Attempt.Fate.SETTLED ? decided.getOrDefault(number, found) : found;
            if (fate == Attempt.Fate.PENDING) {
                decided.remove(number);
            }
            transcript.replaceAll(
                    it -> it.kind() == Entry.Kind.REVIEW && it.was().equals(number.toString())
                            ? new Entry(it.kind(), fate.name(), it.was()).about(it.detail())
                            : it);
        });
    }

    /** Returns what there is to tell. */
    Entry decide(Entry review, boolean keep, Supplier<Snapshot> text) {
        int number = Integer.parseInt(review.was());
        Attempt attempt = attempts.get(number);
        if (attempt == null
                || (attempt.fate(text) != Attempt.Fate.PENDING
                        && (keep || attempt.fate(text) != Attempt.Fate.APPLIED))) {
            return Entry.activity("reply.nothing_pending");
        }
        if (keep) {
            attempt.keep();
        } else if (!attempt.undo()) {
            Optional<String> obstacle = obstacle(number, attempt, text);
            if (obstacle.isPresent()) {
                return Entry.problem(obstacle.get());
            }
            attempt.reject();
        }
        decided.put(number, keep ? Attempt.Fate.KEPT : Attempt.Fate.REJECTED);
        return Entry.activity(keep ? "reply.was_kept" : "reply.was_reverted", review.detail());
    }

    /** Latest first, and leaving what the user has kept. Returns why one could not be reverted. */
    Optional<Entry> revertAfter(int index, Supplier<Snapshot> text) {
        for (var later : attempts.tailMap(index, false).descendingMap().entrySet()) {
            Entry outcome =
                    decide(new Entry(Entry.Kind.REVIEW, "", later.getKey().toString()), false, text);
            if (outcome.kind() == Entry.Kind.PROBLEM) {
                return Optional.of(outcome);
            }
        }
        return Optional.empty();
    }

    void adopt(Reviews other, int before) {
        attempts.putAll(other.attempts.headMap(before));
        other.decided.forEach((number, fate) -> {
            if (number < before) {
                decided.put(number, fate);
            }
        });
    }

    private Optional<String> obstacle(int number, Attempt attempt, Supplier<Snapshot> text) {
        if (attempt.fate(text) == Attempt.Fate.APPLIED) {
            return Optional.of("reply.untracked");
        }
        if (attempts.tailMap(number, false).values().stream()
                .anyMatch(later -> later.rewrote(attempt) && later.fate(text) != Attempt.Fate.REJECTED)) {
            return Optional.of("reply.rewritten");
        }
        return attempts.headMap(number, false).values().stream()
                        .anyMatch(earlier -> earlier.fate(text) == Attempt.Fate.PENDING && attempt.rewrote(earlier))
                ? Optional.of("reply.rewrites")
                : Optional.empty();
    }
}
