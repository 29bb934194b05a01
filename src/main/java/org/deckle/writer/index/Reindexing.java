package org.deckle.writer.index;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.document.snapshot.Story;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;

/**
 * Brings an index up to date by reading only what may have changed. Each way gives nothing if it cannot be sure of its
 * result, and the whole document must then be read.
 */
public final class Reindexing {
    private final Identities identities;
    private final Map<Long, String> texts = new HashMap<>();
    private final Set<Long> read = new HashSet<>();

    /** It remembers the texts that it has fetched, so it serves one update. */
    public Reindexing(Identities identities) {
        this.identities = identities;
    }

    /** The keys of the paragraphs that were read again. */
    public Set<Long> keysRead() {
        return read;
    }

    /** After a write that touched these ranges. Their paragraphs are read, and a neighbour with text on each side. */
    public Optional<OffsetService> afterWrite(OffsetService before, List<Range> touched) {
        Set<Long> stale = new HashSet<>();
        touched.forEach(range -> addWithNeighbours(before, range, stale));
        List<Object> wasListed = listed(before);
        return unlessGone(() -> reread(before, stale)
                .flatMap(now -> listed(now).equals(wasListed)
                        ? Optional.of(now)
                        : reread(now, keys(now, it -> it.traces().stamp().inList() && hasOtherProperties(it))))
                // A field can show the number or the text of any paragraph.
                .flatMap(now -> hasFields(now)
                                && !(keys(now).equals(keys(before))
                                        && listed(now).equals(wasListed))
                        ? withText(now, Set.of())
                        : Optional.of(now)));
    }

    /** When nobody has edited. Writer's layout can still have changed what a field shows. */
    public Optional<OffsetService> afterLayout(OffsetService before) {
        return unlessGone(() -> withText(before, Set.of())).map(now -> isLike(before, now) ? before : now);
    }

    /** After edits of which nothing is known. Gives the same index if it finds no difference. */
    public Optional<OffsetService> afterUnknownEdits(OffsetService before) {
        return unlessGone(() -> {
                    Set<Long> stale = keys(before, it -> mayChangeUnseen(it) || hasOtherProperties(it));
                    for (IndexNode.Grid grid : before.tables()) {
                        if (!grid.cellNames().equals(List.of(grid.table().getCellNames()))) {
                            IndexNode.writerParagraphs(List.of(grid)).forEach(it -> stale.add(key(it)));
                        }
                    }
                    return withText(before, stale);
                })
                .flatMap(now -> unlessGone(() -> withHiddenText(now)))
                .map(now -> isLike(before, now) ? before : now);
    }

    /** Whether reading these paragraphs and those beside them again finds them as the index has them. */
    public boolean confirms(OffsetService index, List<WriterParagraph> paragraphs) {
        Set<Long> asked = paragraphs.stream().map(Reindexing::key).collect(Collectors.toSet());
        List<WriterParagraph> all = index.writerParagraphs();
        Set<Long> stale = IntStream.range(0, all.size())
                .filter(i -> asked.contains(key(all.get(i))))
                .mapToObj(i -> all.subList(Math.max(0, i - 2), Math.min(all.size(), i + 3)))
                .flatMap(List::stream)
                .filter(it -> !it.drawn())
                .map(Reindexing::key)
                .collect(Collectors.toSet());
        return unlessGone(() -> reread(index, stale))
                .filter(now -> isLike(index, now))
                .isPresent();
    }

    /** How many tracked changes start in the paragraphs of an index. */
    public static int changes(OffsetService index) {
        return sum(index, WriterParagraph.Traces::changes);
    }

    /** How many portions of an index stand for a note, field, comment, mark or drawing. */
    public static int marks(OffsetService index) {
        return sum(index, WriterParagraph.Traces::marks);
    }

    public static boolean hasMarksOutsideBody(OffsetService index) {
        return index.stories().stream()
                .filter(story -> story.type() != Story.Type.BODY)
                .flatMap(story -> IndexNode.writerParagraphs(story.parts()))
                .anyMatch(it ->
                        it.traces().marks() > 0 || it.content().placement().conceals());
    }

    static boolean areLike(List<WriterParagraph> some, List<WriterParagraph> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size())
                        .allMatch(i ->
                                some.get(i).equals(others.get(i)) || some.get(i).isLike(others.get(i)));
    }

    private static boolean isLike(OffsetService before, OffsetService now) {
        return before == now
                || (areLike(before.writerParagraphs(), now.writerParagraphs())
                        && before.snapshot().tables().equals(now.snapshot().tables()));
    }

    /** Also reads the paragraphs whose text differs, and then makes sure that none does. */
    private Optional<OffsetService> withText(OffsetService before, Set<Long> stale) {
        return differing(before)
                .flatMap(differing -> {
                    differing.addAll(stale);
                    return reread(before, differing);
                })
                .filter(now ->
                        now == before || differing(now).filter(Set::isEmpty).isPresent());
    }

    private Optional<OffsetService> withHiddenText(OffsetService before) {
        Set<Long> stale = new HashSet<>();
        before.stories().forEach(story -> HiddenText.find(story.parts(), it -> stale.add(key(it))));
        stale.removeAll(read);
        return reread(before, stale);
    }

    private Optional<Set<Long>> differing(OffsetService index) {
        Set<Long> differing = new HashSet<>();
        for (StoryReader.Content story : index.stories()) {
            List<WriterParagraph> paragraphs =
                    IndexNode.writerParagraphs(story.parts()).toList();
            Optional<BitSet> positions = TextComparison.differing(
                    paragraphs.stream().map(WriterParagraph::raw).toList(),
                    texts.computeIfAbsent(
                            story.key(), key -> story.text().getString().replace("\r\n", "\n")));
            if (positions.isEmpty()) {
                return Optional.empty();
            }
            positions.get().stream().forEach(position -> differing.add(key(paragraphs.get(position))));
        }
        return Optional.of(differing);
    }

    private Optional<OffsetService> reread(OffsetService before, Set<Long> stale) {
        if (stale.isEmpty()) {
            return Optional.of(before);
        }
        var reader = new PartialReader(before, stale, identities);
        Optional<OffsetService> after = reader.stories().map(stories -> new OffsetService(stories, identities));
        read.addAll(reader.read());
        return after.filter(now -> storyAnchors(now).equals(storyAnchors(before)) && !mayHaveMovedFloats(before, now));
    }

    /** The objects that can have a story, each with the lock that it passes on. Only a whole reading finds stories. */
    private static List<Object> storyAnchors(OffsetService index) {
        return index.writerParagraphs().stream()
                .map(WriterParagraph::content)
                .filter(content -> !content.objects().isEmpty())
                .<Object>flatMap(content -> content.objects().stream()
                        .filter(object ->
                                object.type() != InlineObject.Type.FIELD && object.type() != InlineObject.Type.CITATION)
                        .map(object -> List.of(object.key(), content.placement().lock())))
                .toList();
    }

    /** Writer decides which half of a split paragraph keeps what floats by it, and no portion tells. */
    private boolean mayHaveMovedFloats(OffsetService before, OffsetService now) {
        return before.writerParagraphs().stream().anyMatch(it -> !it.floats().isEmpty() && read.contains(key(it)))
                && !keys(now).equals(keys(before));
    }

    private static void addWithNeighbours(OffsetService index, Range range, Set<Long> stale) {
        Snapshot snapshot = index.snapshot();
        List<Paragraph> all = snapshot.paragraphs();
        // What is added at the very end of a story has the offset of the next one.
        int first = snapshot.paragraphAt(range.isEmpty() ? Math.max(0, range.start() - 1) : range.start())
                .index();
        int last = snapshot.paragraphAt(range.end()).index();
        int from = withNeighbour(snapshot, first, -1);
        int to = withNeighbour(snapshot, last, 1);
        for (Paragraph paragraph : all.subList(from, to + 1)) {
            index.node(paragraph.index()).paragraphs().forEach(it -> stale.add(key(it)));
        }
    }

    private static int withNeighbour(Snapshot snapshot, int index, int step) {
        List<Paragraph> all = snapshot.paragraphs();
        Story story = snapshot.storyAt(all.get(index).start());
        int at = index;
        while (at + step >= 0
                && at + step < all.size()
                && snapshot.storyAt(all.get(at + step).start()).key() == story.key()) {
            at += step;
            if (!all.get(at).text().isBlank()) {
                break;
            }
        }
        return at;
    }

    /** A line that looks like a heading may have lost that look in a part, which its own properties do not show. */
    private static boolean mayChangeUnseen(WriterParagraph paragraph) {
        return !paragraph.drawn()
                && (paragraph.traces().opaque()
                        || (paragraph.content().placement().bold()
                                && paragraph.content().role().kind() != Kind.HEADING));
    }

    private static boolean hasOtherProperties(WriterParagraph paragraph) {
        return !paragraph.traces().stamp().stillFits(paragraph.paragraph());
    }

    /** The members of lists. While these stay as they are, so does every automatic number. */
    private static List<Object> listed(OffsetService index) {
        return index.snapshot().paragraphs().stream()
                .filter(it -> !it.role().list().isEmpty())
                .<Object>map(it -> List.of(it.content().key(), it.role()))
                .toList();
    }

    private static boolean hasFields(OffsetService index) {
        return index.writerParagraphs().stream()
                .flatMap(it -> it.content().objects().stream())
                .anyMatch(object -> object.type() == InlineObject.Type.FIELD);
    }

    private static int sum(OffsetService index, ToIntFunction<WriterParagraph.Traces> count) {
        return index.writerParagraphs().stream()
                .map(WriterParagraph::traces)
                .mapToInt(count)
                .sum();
    }

    private static List<Long> keys(OffsetService index) {
        return index.writerParagraphs().stream().map(Reindexing::key).toList();
    }

    private static Set<Long> keys(OffsetService index, Predicate<WriterParagraph> wanted) {
        return index.writerParagraphs().stream()
                .filter(wanted)
                .map(Reindexing::key)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static long key(WriterParagraph paragraph) {
        return paragraph.content().key();
    }

    /** Writer fails a call on a paragraph, table, note or frame that has gone. A whole reading asks for none of them. */
    private static Optional<OffsetService> unlessGone(Supplier<Optional<OffsetService>> update) {
        try {
            return update.get();
        } catch (com.sun.star.uno.RuntimeException | Uno.Failure gone) {
            return Optional.empty();
        }
    }
}
