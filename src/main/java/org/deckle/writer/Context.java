package org.deckle.writer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What is open at a place in a story. Writer reports only where such things start and end, so it is carried along.
 *
 * @param changes the tracked changes that cover the place; in a file from Word, several can
 * @param comments the open comments' keys, by name
 * @param fields the open Word fields and citations, outermost first
 */
record Context(List<TrackedChange> changes, Map<String, Long> comments, List<Field> fields) {
    static final Context START = new Context(List.of(), Map.of(), List.of());

    record TrackedChange(String id, String type, String author, boolean byDeckle) {
        boolean isOfFormatting() {
            return !type.equals("Insert") && !type.equals("Delete");
        }
    }

    /** A field's command is not shown, and its result is. */
    record Field(String name, boolean inCommand, boolean citation) {}

    boolean isDeleted() {
        return changes.stream().anyMatch(change -> change.type.equals("Delete"));
    }

    /** Writer drops such a change from words that are deleted, even while tracking, and cannot bring it back. */
    boolean hasPendingFormatting() {
        return changes.stream().anyMatch(TrackedChange::isOfFormatting);
    }

    Context withChanges(Consumer<List<TrackedChange>> update) {
        List<TrackedChange> now = new ArrayList<>(changes);
        update.accept(now);
        return new Context(List.copyOf(now), comments, fields);
    }

    Context withComments(Consumer<Map<String, Long>> update) {
        Map<String, Long> now = new HashMap<>(comments);
        update.accept(now);
        return new Context(changes, Map.copyOf(now), fields);
    }

    Context withFields(Consumer<List<Field>> update) {
        List<Field> now = new ArrayList<>(fields);
        update.accept(now);
        return new Context(changes, comments, List.copyOf(now));
    }
}
