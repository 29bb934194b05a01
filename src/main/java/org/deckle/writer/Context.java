package org.deckle.writer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What is open at a place in a story. Writer reports only where such things start and end, so it is carried along.
 *
 * @param change the tracked change that covers the place, if one does
 * @param comments the open comments' keys, by name
 * @param fields the open Word fields and citations, outermost first
 */
record Context(@Nullable TrackedChange change, Map<String, Long> comments, List<Field> fields) {
    static final Context START = new Context(null, Map.of(), List.of());

    record TrackedChange(String id, String type, String author, boolean byDeckle) {}

    /** A field's command is not shown, and its result is. */
    record Field(String name, boolean inCommand, boolean citation) {}

    boolean isDeleted() {
        return change != null && change.type.equals("Delete");
    }

    Context with(@Nullable TrackedChange now) {
        return new Context(now, comments, fields);
    }

    Context withComments(Consumer<Map<String, Long>> update) {
        Map<String, Long> now = new HashMap<>(comments);
        update.accept(now);
        return new Context(change, Map.copyOf(now), fields);
    }

    Context withFields(Consumer<List<Field>> update) {
        List<Field> now = new ArrayList<>(fields);
        update.accept(now);
        return new Context(change, comments, List.copyOf(now));
    }
}
