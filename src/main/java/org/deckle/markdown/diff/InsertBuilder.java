package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.deckle.document.Refusal;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Format;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Flow;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Story;
import org.deckle.markdown.input.ParsedMarkdown;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.EmphasisSets;
import org.deckle.markdown.tree.MarkdownDocument;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.Ids;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;
import org.jspecify.annotations.Nullable;

/** Builds what an edit inserts, giving each new character the formatting of the old text that suits it best. */
final class InsertBuilder {
    private final DiffContext planning;
    private final @Nullable ParagraphView like;
    private final Flow flow;
    private final Set<Long> movedComments;
    private final List<NewInline> content = new ArrayList<>();

    /** The text goes into the flow, and takes its formatting from words of a paragraph, if one is given. */
    InsertBuilder(DiffContext planning, @Nullable ParagraphView like, Flow flow, Set<Long> movedComments) {
        this.planning = planning;
        this.like = like;
        this.flow = flow;
        this.movedComments = movedComments;
    }

    List<NewInline> built() {
        return List.copyOf(content);
    }

    /**
     * Adds atoms.
     *
     * @param kept the formatting that they have whatever the Markdown says
     * @param replaced the old atom whose place they take
     * @param breaks gives the shape of the paragraph that follows each break
     */
    void add(
            List<Atom> atoms,
            TargetFormat kept,
            @Nullable SourceAtom replaced,
            Supplier<Optional<ParagraphSpec>> breaks) {
        IntFunction<Object> kind =
                i -> atoms.get(i).tag() == null && atoms.get(i).point() != Atom.BREAK
                        ? atoms.get(i).marks()
                        : Integer.valueOf(i);
        for (AtomRange run : Atoms.stretches(atoms.size(), kind)) {
            Atom first = atoms.get(run.start());
            if (first.point() == Atom.BREAK) {
                content.add(new NewInline.Break(breaks.get().orElse(null)));
            } else if (first.made() != null) {
                content.add(new NewInline.Made(first.made()));
            } else if (first.tag() != null) {
                addObject(first.id());
            } else {
                String text = Atoms.text(atoms.subList(run.start(), run.end()));
                addText(text.replace((char) Atom.SOFT_BREAK, ' '), first.marks(), kept, replaced);
            }
        }
    }

    private void addText(String text, Marks marks, TargetFormat kept, @Nullable SourceAtom replaced) {
        Optional<Ids.Span> span = planning.span(marks);
        TargetFormat wanted = kept.under(marks, span);
        planning.checkLink(wanted.link());
        SourceAtom space =
                Words.isBlank(text) && replaced != null && replaced.atom().isSpace() ? replaced : null;
        Format format = space != null ? space.format() : closest(wanted, replaced, span);
        SpanStyle look =
                space != null ? space.look() : wanted.lookOr(replaced == null ? SpanStyle.NONE : replaced.base());
        Set<Emphasis> ambient = like == null ? Set.of() : like.ambient();
        Set<Emphasis> had = format == null ? ambient : format.emphasis();
        Set<Long> comments = new HashSet<>(wanted.lookOr(SpanStyle.NONE).comments());
        comments.retainAll(movedComments);
        append(new NewInline.Text(
                text,
                format == null ? null : format.template(),
                EmphasisSets.minus(wanted.emphasis(), had),
                EmphasisSets.where(it -> it.inMarkdown()
                        && had.contains(it)
                        && !ambient.contains(it)
                        && !wanted.emphasis().contains(it)),
                wanted.link(),
                comments,
                look.insertedBy()));
    }

    private void append(NewInline.Text text) {
        if (!content.isEmpty()
                && content.get(content.size() - 1) instanceof NewInline.Text last
                && reworded(last, text.text()).equals(text)) {
            content.set(content.size() - 1, reworded(last, last.text() + text.text()));
        } else {
            content.add(text);
        }
    }

    private static NewInline.Text reworded(NewInline.Text like, String text) {
        return new NewInline.Text(
                text, like.template(), like.added(), like.removed(), like.link(), like.comments(), like.insertedBy());
    }

    /** The format of the nearest old words with the wanted look: best with its link too, and then its emphasis. */
    private @Nullable Format closest(TargetFormat wanted, @Nullable SourceAtom replaced, Optional<Ids.Span> span) {
        Format best = span.map(Ids.Span::sample).orElse(null);
        if (like == null) {
            return best;
        }
        int origin = replaced == null ? 0 : replaced.index();
        long lowest = Long.MAX_VALUE;
        for (SourceAtom placed : like.all()) {
            Format format = placed.format();
            if (placed.atom().isSpace()
                    || (placed.item() != null && placed.item().shown().isEmpty())) {
                continue;
            }
            long cost = Math.abs(placed.index() - origin);
            if (cost < lowest
                    && placed.look()
                            .traits()
                            .equals(wanted.lookOr(placed.base()).traits())) {
                boolean sameEmphasis = EmphasisSets.where(it -> it.inMarkdown()
                                && !like.ambient().contains(it)
                                && format.emphasis().contains(it)
                                        != wanted.emphasis().contains(it))
                        .isEmpty();
                // A link that gets a new address keeps its look.
                boolean relinked = !wanted.link().isEmpty()
                        && !format.link().isEmpty()
                        && replaced != null
                        && format.link().equals(replaced.format().link());
                cost += (relinked || format.link().equals(wanted.link())
                                ? 0
                                : format.link().isEmpty() ? 2L << 32 : 4L << 32)
                        + (sameEmphasis ? 0 : 1L << 32);
                if (cost < lowest) {
                    lowest = cost;
                    best = format;
                }
            }
        }
        return best;
    }

    private void addObject(String id) {
        Optional<List<Block>> note = planning.newNote(id);
        Story story = planning.snapshot().storyAt(flow.range().start());
        if (note.isPresent()) {
            if (story.type() != Story.Type.BODY
                    || ParsedMarkdown.tags(new MarkdownDocument(note.get(), List.of()))
                            .findAny()
                            .isPresent()) {
                throw unsupported(
                        "Writer has footnotes only in the body, and a new one can hold only text. In a note, a frame, a header or a footer, put the words in brackets.");
            }
            planning.note("A footnote was added.");
            content.add(new NewInline.Footnote(new NewBlocks(planning, flow).unlike(note.get())));
            return;
        }
        SourceAtom object = planning.arrive(id);
        InlineObject item = Objects.requireNonNull(object.item());
        if (item.mobility() == InlineObject.Mobility.FLOATING) {
            return;
        }
        if (item.mobility() == InlineObject.Mobility.FIXED
                || !story.range().contains(object.paragraph().range())) {
            throw unsupported(
                    "Writer cannot move " + TagSyntax.written(id) + " there without breaking it. Keep it in its "
                            + "paragraph, in the same order among the tags beside it.");
        }
        content.add(new NewInline.Moved(object.paragraph().index(), object.index(), object.index() + 1));
    }

    private static Refusal unsupported(String message) {
        return new Refusal(Refusal.Code.UNSUPPORTED, message);
    }
}
