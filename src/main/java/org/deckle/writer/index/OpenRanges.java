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
public record OpenRanges(List<OpenChange> changes, Map<String, Long> comments, List<Field> fields, boolean inBody) {
    static OpenRanges startOf(Story.Type story) {
        return new OpenRanges(List.of(), Map.of(), List.of(), story == Story.Type.BODY);
    }

    public record OpenChange(String id, String type, String author, boolean byDeckle) {
        boolean isOfFormatting() {
            return !type.equals("Insert") && !type.equals("Delete");
        }
    }

    /** A field's command is not shown, and its result is. */
    record Field(String name, boolean inCommand, boolean citation) {}

    public boolean isDeleted() {
        return !changes.isEmpty() && changes.stream().anyMatch(change -> change.type.equals("Delete"));
    }

    /** Writer drops such a change from words that are deleted, even while tracking, and cannot bring it back. */
    public boolean hasPendingFormatting() {
        return !changes.isEmpty() && changes.stream().anyMatch(OpenChange::isOfFormatting);
    }

    /** Writer accepts a change of paragraph format at any tracked edit in a paragraph where it starts or ends. */
    public boolean hasPendingLayout() {
        return !changes.isEmpty() && changes.stream().anyMatch(change -> change.type.equals("ParagraphFormat"));
    }

    public boolean isInField() {
        return !fields.isEmpty();
    }

    boolean isInCommand() {
        return !fields.isEmpty() && fields.stream().anyMatch(Field::inCommand);
    }

    OpenRanges withChanges(Consumer<List<OpenChange>> update) {
        List<OpenChange> now = new ArrayList<>(changes);
        update.accept(now);
        return new OpenRanges(List.copyOf(now), comments, fields, inBody);
    }

    OpenRanges withComments(Consumer<Map<String, Long>> update) {
        Map<String, Long> now = new HashMap<>(comments);
        update.accept(now);
        return new OpenRanges(changes, Map.copyOf(now), fields, inBody);
    }

    OpenRanges withFields(Consumer<List<Field>> update) {
        List<Field> now = new ArrayList<>(fields);
        update.accept(now);
        return new OpenRanges(changes, comments, List.copyOf(now), inBody);
    }
}
