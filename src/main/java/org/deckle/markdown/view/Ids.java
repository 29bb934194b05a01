package org.deckle.markdown.view;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.deckle.document.format.FormField;
import org.deckle.document.format.Format;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.syntax.Escaping;
import org.deckle.text.Excerpt;
import org.deckle.text.Folding;
import org.deckle.text.TagSyntax;

/** The ids that one conversation has given to objects, notes, stories and spans. None is ever reused. */
public final class Ids {
    /** What a span's id stands for, with formatting from which new words can take it. */
    public record Span(SpanStyle look, Format sample) {}

    private record Stretch(SpanStyle look, String text, int occurrence) {}

    private final Map<Long, String> byKey = new HashMap<>();
    private final Map<Long, String> storyIds = new HashMap<>();
    private final Map<String, Long> keys = new HashMap<>();
    private final Map<Stretch, String> byStretch = new HashMap<>();
    private final Map<String, Span> spans = new HashMap<>();
    private final Map<String, String> comments = new HashMap<>();
    private final Map<Long, Set<String>> hints = new HashMap<>();
    private final Map<String, String> meanings = new HashMap<>();
    private final Map<String, FormField> fields = new HashMap<>();
    private final Map<List<String>, String> changeIds = new HashMap<>();
    private final Map<String, List<String>> changes = new HashMap<>();
    private int tags;
    private int notes;

    /** Starts after the numbers of ids that were given out for an earlier opening of the document. */
    public Ids(int tagsUsed, int notesUsed) {
        this.tags = tagsUsed;
        this.notes = notesUsed;
    }

    public int tagsUsed() {
        return tags;
    }

    public int notesUsed() {
        return notes;
    }

    public String ofComment(String key) {
        return comments.computeIfAbsent(key, unused -> TagSyntax.commentId(++tags));
    }

    public boolean isComment(String id, String key) {
        return id.equals(comments.get(key));
    }

    /** For tracked changes that count as one, by their keys. */
    public String ofChange(List<String> keys) {
        String id = changeIds.computeIfAbsent(keys, unused -> TagSyntax.changeId(++tags));
        changes.put(id, keys);
        return id;
    }

    public Optional<List<String>> change(String id) {
        return Optional.ofNullable(changes.get(id));
    }

    void noteField(String id, FormField field) {
        fields.put(id, field);
        meanings.put(
                id,
                switch (field.kind()) {
                    case TEXT, PLACEHOLDER -> "form field";
                    case BOX -> "check box";
                    case LIST -> "drop-down list";
                    case DATE -> "date field";
                    case LOCKED -> "locked form field";
                });
    }

    public boolean isField(String id) {
        return fields.containsKey(id);
    }

    /** A form field's name and choices, as attributes. Empty for anything else. */
    public String description(String id) {
        FormField field = fields.get(id);
        return field == null
                ? ""
                : (field.name().isBlank()
                                ? ""
                                : TagSyntax.attribute("name", Escaping.attribute(Excerpt.opening(field.name(), 100))))
                        + (field.choices().isEmpty()
                                ? ""
                                : TagSyntax.attribute(
                                        "choices", Escaping.attribute(String.join("; ", field.choices()))));
    }

    /** Whether an object's tag was ever given out with this attribute. */
    public boolean wasShownAs(String id, String hint) {
        return key(id).map(hints::get)
                .filter(all -> all.contains(Folding.name(hint)))
                .isPresent();
    }

    String of(InlineObject item) {
        hints.computeIfAbsent(item.key(), key -> new HashSet<>())
                .add(Folding.name(item.shown().isEmpty() ? item.hint() : item.shown()));
        if (item.type() == InlineObject.Type.NOTE) {
            return note(item.key());
        }
        String id = assign(byKey, item.key(), () -> TagSyntax.objectId(++tags));
        meanings.put(id, item.pointsTo().isEmpty() ? item.type().name().toLowerCase(Locale.ROOT) : "cross-reference");
        return id;
    }

    /** What the id of a span or an object stands for, in a few words. Empty for any other. */
    public String meaning(String id) {
        return meanings.getOrDefault(id, "");
    }

    String of(Story story) {
        return story.type() == Story.Type.NOTE
                ? note(story.key())
                : assign(storyIds, story.key(), () -> String.valueOf(++tags));
    }

    /** The id for a stretch with a look. Its occurrence tells it from equal stretches in the same paragraph. */
    String of(Span span, SpanStyle base, String text, int occurrence) {
        String id = byStretch.computeIfAbsent(
                new Stretch(span.look, text, occurrence), stretch -> TagSyntax.spanId(++tags));
        spans.putIfAbsent(id, span);
        meanings.computeIfAbsent(id, unused -> SpanStyles.described(span.look, base));
        return id;
    }

    /** Lets a span keep its id when the model has put other words in it. */
    public void reword(String id, String text) {
        span(id).ifPresent(span -> byStretch.putIfAbsent(new Stretch(span.look, text, 0), id));
    }

    /** The id that an object has been given. */
    public Optional<String> idOf(long key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** The key of the object or story with this id. */
    public Optional<Long> key(String id) {
        return Optional.ofNullable(keys.get(id));
    }

    public Optional<Span> span(String id) {
        return Optional.ofNullable(spans.get(id));
    }

    private String note(long key) {
        return assign(byKey, key, () -> TagSyntax.noteId(++notes));
    }

    private String assign(Map<Long, String> ids, long key, Supplier<String> next) {
        String id = ids.computeIfAbsent(key, unused -> next.get());
        keys.put(id, key);
        return id;
    }
}
