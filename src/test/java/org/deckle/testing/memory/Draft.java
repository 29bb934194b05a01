package org.deckle.testing.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.deckle.document.Document;
import org.deckle.document.snapshot.Redline;

/** The next state of a document while it is being made. All positions are those of the state before. */
final class Draft {
    private final Document.Tracking tracking;
    private final int step;
    private final List<Optional<Entry>> entries = new ArrayList<>();
    private final Map<Integer, List<Item>> words = new HashMap<>();
    private final Map<Integer, List<Item>> blocks = new HashMap<>();
    private final List<Item> notes = new ArrayList<>();

    Draft(List<Entry> before, Document.Tracking tracking, int step) {
        this.tracking = tracking;
        this.step = step;
        before.forEach(entry -> entries.add(Optional.of(entry)));
    }

    void insertInline(int position, List<Item> items) {
        words.computeIfAbsent(position, unused -> new ArrayList<>()).addAll(items);
    }

    void insertBlocks(int position, List<Item> items) {
        blocks.computeIfAbsent(position, unused -> new ArrayList<>()).addAll(items);
    }

    /** Only the marker of a note is tracked, since the note is seen only while that is. */
    void addNote(List<Item> items) {
        notes.addAll(items);
    }

    void delete(int from, int to) {
        for (int position = from; position < to; position++) {
            entries.set(position, entries.get(position).flatMap(this::deleted));
        }
    }

    /** Returns whether that made a difference. */
    boolean change(int position, UnaryOperator<Item> how) {
        Optional<Entry> old = entries.get(position);
        Optional<Item> item = old.map(it -> how.apply(it.item()));
        if (item.equals(old.map(Entry::item))) {
            return false;
        }
        Optional<Entry.Pending> pending = old.orElseThrow().pending();
        entries.set(
                position,
                Optional.of(new Entry(item.orElseThrow(), pending.or(() -> pending(Redline.Type.FORMATTING, old)))));
        return true;
    }

    /** For what a reader does not see as a change. */
    void changeUntracked(int position, UnaryOperator<Item> how) {
        entries.set(position, entries.get(position).map(it -> new Entry(how.apply(it.item()), it.pending())));
    }

    List<Entry> finish() {
        List<Entry> result = new ArrayList<>();
        for (int position = 0; position <= entries.size(); position++) {
            // Words at the end of a paragraph come before the blocks that follow it.
            Stream.of(words, blocks)
                    .map(added(position))
                    .flatMap(List::stream)
                    .forEach(item -> result.add(new Entry(item, pending(Redline.Type.INSERTION, Optional.empty()))));
            if (position < entries.size()) {
                entries.get(position).ifPresent(result::add);
            }
        }
        notes.forEach(item -> result.add(Entry.of(item)));
        return result;
    }

    private static Function<Map<Integer, List<Item>>, List<Item>> added(int position) {
        return additions -> additions.getOrDefault(position, List.of());
    }

    private Optional<Entry> deleted(Entry entry) {
        if (!tracking.wanted()) {
            return Optional.empty();
        }
        return Optional.of(
                entry.isVisible()
                        ? new Entry(entry.item(), pending(Redline.Type.DELETION, Optional.of(entry)))
                        : entry);
    }

    private Optional<Entry.Pending> pending(Redline.Type type, Optional<Entry> before) {
        return tracking.wanted()
                ? Optional.of(new Entry.Pending(type, tracking.author(), step, before))
                : Optional.empty();
    }
}
