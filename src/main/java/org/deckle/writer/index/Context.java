package org.deckle.writer.index;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.deckle.document.snapshot.Story;

/**
 * What is open at a place in a story. Writer reports only where such things start and end, so it is carried along.
 *
 * @param changes the tracked changes that cover the place; in a file from Word, several can
 * @param comments the open comments' keys, by name
 * @param fields the open Word fields and citations, outermost first
 * @param inBody whether the story is the body
 */
public record Context(List<TrackedChange> changes, Map<String, Long> comments, List<Field> fields, boolean inBody) {
    static Context startOf(Story.Type story) {
        return new Context(List.of(), Map.of(), List.of(), story == Story.Type.BODY);
    }

    public record TrackedChange(String id, String type, String author, boolean byDeckle) {
        boolean isOfFormatting() {
            return !type.equals("Insert") && !type.equals("Delete");
        }
    }

    /** A field's command is not shown, and its result is. */
    record Field(String name, boolean inCommand, boolean citation) {}

    boolean isDeleted() {
        return !changes.isEmpty() && changes.stream().anyMatch(change -> change.type.equals("Delete"));
    }

    /** Writer drops such a change from words that are deleted, even while tracking, and cannot bring it back. */
    public boolean hasPendingFormatting() {
        return !changes.isEmpty() && changes.stream().anyMatch(TrackedChange::isOfFormatting);
    }

    /** Writer accepts a change of paragraph format at any tracked edit in a paragraph where it starts or ends. */
    public boolean hasPendingLayout() {
        return !changes.isEmpty() && changes.stream().anyMatch(change -> change.type.equals("ParagraphFormat"));
    }

    boolean isInCommand() {
        return !fields.isEmpty() && fields.stream().anyMatch(Field::inCommand);
    }

    Context withChanges(Consumer<List<TrackedChange>> update) {
        List<TrackedChange> now = new ArrayList<>(changes);
        update.accept(now);
        return new Context(List.copyOf(now), comments, fields, inBody);
    }

    Context withComments(Consumer<Map<String, Long>> update) {
        Map<String, Long> now = new HashMap<>(comments);
        update.accept(now);
        return new Context(changes, Map.copyOf(now), fields, inBody);
    }

    Context withFields(Consumer<List<Field>> update) {
        List<Field> now = new ArrayList<>(fields);
        update.accept(now);
        return new Context(changes, comments, List.copyOf(now), inBody);
    }
}
