package org.deckle.markdown.job;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.Edit;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Formatting;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.markdown.diff.DiffContext;
import org.deckle.markdown.diff.Difference;
import org.deckle.markdown.diff.EditPlan;
import org.deckle.markdown.diff.InlineDiff;
import org.deckle.markdown.diff.PlannedWrite;
import org.deckle.markdown.diff.Request;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.input.RequestIntents;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Extent;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.Passage;
import org.deckle.markdown.view.Viewer;

/**
 * A slice as a job sends it to a model. Its ids are its own and count from 1, so that new words for it can be stored,
 * and written in a later opening of the document.
 */
public final class Segment {
    private final Slice slice;
    private final Block.Text block;
    private final Ids ids;
    private final boolean translates;

    private Segment(Slice slice, Block.Text block, Ids ids, boolean translates) {
        this.slice = slice;
        this.block = block;
        this.ids = ids;
        this.translates = translates;
    }

    /**
     * Reads a slice of an earlier snapshot, from the paragraph that has the same text now.
     *
     * @param translates whether it is read for a translation, which must show where others have inserted words
     */
    public static Segment read(
            Slice slice,
            Paragraph now,
            Snapshot snapshot,
            Function<Paragraph, Formatting> formatting,
            boolean translates) {
        Viewer viewer = viewer(snapshot, formatting, translates);
        Block.Text shown = viewer.view(slice.in(now)).block();
        return new Segment(slice, shown.with(Atoms.trim(shown.atoms())), viewer.ids(), translates);
    }

    /** For words that are in no paragraph of a document, and so can only be asked about. */
    public static Segment plain(Slice slice) {
        return new Segment(slice, Block.Text.plain(Atom.of(slice.typed(), Marks.NONE)), new Ids(0, 0), true);
    }

    private static Viewer viewer(Snapshot snapshot, Function<Paragraph, Formatting> formatting, boolean translates) {
        return new Viewer(
                snapshot,
                translates ? formatting.andThen(Formatting::withInsertionsAsSpans) : formatting,
                new Ids(0, 0));
    }

    public Slice slice() {
        return slice;
    }

    /** Its words as they stand. */
    public SegmentText unchanged() {
        return SegmentText.of(block.atoms());
    }

    /** The edits that put new words in its place. Empty if its formatting has changed since it was read. */
    public Optional<PlannedWrite> plan(
            SegmentText words,
            Paragraph now,
            Snapshot snapshot,
            Function<Paragraph, Formatting> formatting,
            Predicate<Paragraph> mustRetype) {
        Viewer viewer = viewer(snapshot, formatting, translates);
        ParagraphView view = viewer.view(slice.in(now));
        List<Atom> was = view.block().atoms();
        if (!Atoms.same(Atoms.trim(was), block.atoms())) {
            return Optional.empty();
        }
        // A selection often starts or ends with a space, which models drop.
        AtomRange inner = Atoms.withoutEdgeSpace(was);
        List<Atom> atoms = Stream.of(was.subList(0, inner.start()), words.atoms(), was.subList(inner.end(), was.size()))
                .flatMap(List::stream)
                .toList();
        Block.Text text = view.block().with(atoms);
        ShownFormatting seen =
                new ShownFormatting(emphasisIn(atoms), true, atoms.stream().anyMatch(atom -> atom.point() == '\n'));
        var markdown = new ParsedMarkdown(
                words.markdown(), new MarkdownDocument(List.of(text), List.of()), Map.of(), List.of());
        var planning = new DiffContext(
                viewer,
                new Passage(List.of(view), List.of()),
                markdown,
                new Request(
                        Extent.of(slice.in(now).range()),
                        paragraph -> seen,
                        Set.of(),
                        false,
                        true,
                        mustRetype,
                        translates,
                        Optional.empty()));
        List<Edit> edits = InlineDiff.edits(List.of(view), List.of(text), List.of(), planning);
        EditPlan plan = edits.stream().anyMatch(view::isContestedBy)
                ? new EditPlan(List.of(), List.of(), Protection.CONTESTED)
                : planning.finish(Difference.inReadingOrder(edits, snapshot));
        return Optional.of(new PlannedWrite(
                plan, List.of(new RequestIntents(viewer, markdown, Set.of()).ofSlice(slice.in(now), view))));
    }

    /** Whether words have just its tags and links. */
    public boolean fits(SegmentText words) {
        return Tags.agree(block.atoms(), words.atoms(), Set.of());
    }

    /** Words with no formatting as they would stand here. Empty unless all of it is formatted alike. */
    public Optional<SegmentText> dressed(String text) {
        List<Marks> marks = block.atoms().stream()
                .filter(atom -> !atom.isSpace())
                .map(Atom::marks)
                .distinct()
                .toList();
        return marks.size() == 1 && block.atoms().stream().allMatch(atom -> atom.tag() == null)
                ? Optional.of(SegmentText.of(Atom.of(text, marks.get(0))))
                : Optional.empty();
    }

    /**
     * The words of its translation in another document, under its own ids.
     *
     * @param like words with its own ids in the order that the translation is likely to have them
     */
    public SegmentText inOwnIds(Segment translation, SegmentText like) {
        return SegmentText.of(Tags.renumbered(translation.block.atoms(), like.atoms()));
    }

    /** Whether a span only marks another author's pending insertion. */
    boolean isInsertion(String span) {
        return ids.span(span).filter(it -> !it.look().insertedBy().isEmpty()).isPresent();
    }

    Block.Text block() {
        return block;
    }

    /** The key of the object or the note with one of its ids. */
    Optional<Long> key(String id) {
        return ids.key(id);
    }

    /** A kind of emphasis that is missing altogether was overlooked, and is not being taken away. */
    private static Set<Emphasis> emphasisIn(List<Atom> atoms) {
        return atoms.stream().flatMap(atom -> atom.marks().emphasis().stream()).collect(Collectors.toSet());
    }
}
