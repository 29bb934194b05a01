package org.deckle.document.snapshot;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** All the text of a document at one moment, laid out in the one offset space. The body is the first story. */
public final class Snapshot {
    private final List<Story> stories;
    private final List<Paragraph> paragraphs;
    private final List<Table> tables;
    private final List<Flow> flows;
    private final Map<Long, Story> storiesByKey = new HashMap<>();
    private @Nullable Outline outline;

    Snapshot(List<Story> stories, List<Paragraph> paragraphs, List<Table> tables, List<Flow> flows) {
        this.tables = List.copyOf(tables);
        this.stories = List.copyOf(stories);
        this.paragraphs = List.copyOf(paragraphs);
        this.flows = List.copyOf(flows);
        stories.forEach(story -> storiesByKey.put(story.key(), story));
    }

    public List<Story> stories() {
        return stories;
    }

    public List<Paragraph> paragraphs() {
        return paragraphs;
    }

    public List<Table> tables() {
        return tables;
    }

    public Outline outline() {
        if (outline == null) {
            outline = new Outline(this);
        }
        return outline;
    }

    public Story body() {
        return stories.get(0);
    }

    public Optional<Story> story(long key) {
        return Optional.ofNullable(storiesByKey.get(key));
    }

    public Flow flowOf(Node node) {
        return flows.get(node.flow());
    }

    public int length() {
        return stories.get(stories.size() - 1).range().end();
    }

    public Range everything() {
        return new Range(0, length());
    }

    /** The paragraph whose text or end is at the offset. Past the end, it is the last. */
    public Paragraph paragraphAt(int offset) {
        return paragraphs.get(lastStartingBy(paragraphs, Paragraph::start, offset));
    }

    public Story storyAt(int offset) {
        return stories.get(lastStartingBy(stories, story -> story.range().start(), offset));
    }

    /** The paragraphs that a range touches. One that starts where the range ends is not among them. */
    public List<Paragraph> paragraphsIn(Range range) {
        return paragraphs.subList(
                paragraphAt(range.start()).index(),
                paragraphAt(Math.max(range.start(), range.end() - 1)).index() + 1);
    }

    public List<Slice> slicesIn(Range range) {
        return paragraphsIn(range).stream()
                .map(paragraph -> Slice.of(paragraph, range))
                .toList();
    }

    /** The slices of a range, each followed by those of the notes that it cites. */
    public List<Slice> slicesWithNotes(Range range) {
        Map<Integer, Slice> slices = new LinkedHashMap<>();
        for (Slice slice : slicesIn(range)) {
            slices.putIfAbsent(slice.paragraph().index(), slice);
            for (InlineObject item : slice.objects()) {
                if (item.type() == InlineObject.Type.NOTE) {
                    story(item.key())
                            .ifPresent(note -> slicesIn(note.range())
                                    .forEach(inNote -> slices.putIfAbsent(
                                            inNote.paragraph().index(), inNote)));
                }
            }
        }
        return List.copyOf(slices.values());
    }

    /** For the items of a list that has not restarted: the last numbered item of its first item's level in a list before it. */
    public Optional<Paragraph> earlierList(Paragraph item) {
        Paragraph first = paragraphs.stream()
                .filter(it -> it.role().list().equals(item.role().list()))
                .findFirst()
                .orElse(item);
        return paragraphs.subList(0, first.index()).stream()
                .filter(it -> it.flow() == first.flow()
                        && it.role().kind() == Kind.NUMBERED
                        && it.role().level() == first.role().level())
                .reduce((earlier, later) -> later)
                .filter(it -> paragraphs.subList(first.index(), item.index() + 1).stream()
                        .noneMatch(own -> own.index() > first.index()
                                && own.role().list().equals(first.role().list())
                                && own.role().number().equals(first.role().number())
                                && own.role().level() == first.role().level()));
    }

    /** The text of a range, with a line feed for each paragraph end. */
    public String text(Range range) {
        StringBuilder text = new StringBuilder();
        for (Paragraph paragraph : paragraphsIn(range)) {
            Range part = range.within(paragraph.range());
            String whole = paragraph.text() + "\n";
            int from = whole.offsetByCodePoints(0, part.start() - paragraph.start());
            text.append(whole, from, whole.offsetByCodePoints(from, part.length()));
        }
        return text.toString();
    }

    static <T> int lastStartingBy(List<T> sorted, ToIntFunction<T> start, int offset) {
        int low = 0;
        int high = sorted.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (start.applyAsInt(sorted.get(middle)) <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** As Writer counts them: what stands between spaces, and each character of a script that has none. */
    public int wordCount(Range range) {
        int count = 0;
        for (Slice slice : slicesIn(range)) {
            String text = slice.isWhole() ? slice.paragraph().text() : text(slice.range());
            boolean inWord = false;
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                boolean alone = c >= '\u3040' && c <= '\u9FFF';
                boolean space = Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '—' || c == '–';
                count += alone || (!space && !inWord) ? 1 : 0;
                inWord = !space && !alone;
            }
        }
        return count;
    }
}
