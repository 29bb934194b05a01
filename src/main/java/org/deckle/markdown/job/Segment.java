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

    private Segment(Slice slice, Block.Text block, Ids ids) {
        this.slice = slice;
        this.block = block;
        this.ids = ids;
    }

    /** Reads a slice of an earlier snapshot, from the paragraph that has the same text now. */
    public static Segment read(
            Slice slice, Paragraph now, Snapshot snapshot, Function<Paragraph, Formatting> formatting) {
        var viewer = new Viewer(snapshot, formatting, new Ids(0, 0));
        Block.Text shown = viewer.view(slice.in(now)).block();
        return new Segment(slice, shown.with(Atoms.trim(shown.atoms())), viewer.ids());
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
            Predicate<Paragraph> mustRetype,
            boolean translates) {
        var viewer = new Viewer(snapshot, formatting, new Ids(0, 0));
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
                        translates));
        List<Edit> edits = InlineDiff.edits(List.of(view), List.of(text), List.of(), planning);
        EditPlan plan = edits.stream().anyMatch(view::isContestedBy)
                ? new EditPlan(List.of(), List.of(), Protection.CONTESTED)
                : planning.finish(Difference.inReadingOrder(edits, snapshot));
        return Optional.of(new PlannedWrite(
                plan, List.of(new RequestIntents(viewer, markdown, Set.of()).ofSlice(slice.in(now), view))));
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
