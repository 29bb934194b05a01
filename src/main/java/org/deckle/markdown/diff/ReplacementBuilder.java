package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.NewInline;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.format.Format;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Protection;
import org.deckle.markdown.input.ShownFormatting;
import org.deckle.markdown.syntax.InlineReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.EmphasisSets;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.text.BoundaryMapper;
import org.jspecify.annotations.Nullable;

/** Turns one changed stretch into edits that leave every unseen mark, and all that was not mentioned, in its place. */
final class ReplacementBuilder {
    private final Map<Integer, ParagraphView> views = new HashMap<>();
    private final ParagraphView first;
    private final Pairing pairing;
    private final Set<String> settled;
    private final Iterator<Optional<ParagraphSpec>> shapes;
    private final DiffContext planning;
    private Edit.@Nullable Replace latest;

    /** The settled spans are those that stay only where the new text has them. */
    ReplacementBuilder(
            List<ParagraphView> views,
            Pairing pairing,
            Set<String> settled,
            Iterator<Optional<ParagraphSpec>> shapes,
            DiffContext planning) {
        views.forEach(view -> this.views.put(view.paragraph().index(), view));
        this.first = views.get(0);
        this.pairing = pairing;
        this.settled = settled;
        this.shapes = shapes;
        this.planning = planning;
    }

    /** The formatting of an old atom that the Markdown cannot have meant to remove. */
    TargetFormat kept(SourceAtom placed) {
        ParagraphView view = viewOf(placed);
        boolean outside = !view.placed().isEmpty()
                ? placed.index() < view.placed().get(0).index()
                        || placed.index()
                                > view.placed().get(view.placed().size() - 1).index()
                : true;
        ShownFormatting seen = outside ? ShownFormatting.NOTHING : planning.seen(placed.paragraph());
        Format format = placed.format();
        boolean keepsLook = outside
                ? !placed.look().equals(placed.base())
                : pairing.isMissing(placed.marks().span())
                        && !settled.contains(placed.marks().span());
        return new TargetFormat(
                EmphasisSets.where(it -> it.inMarkdown()
                        && format.emphasis().contains(it)
                        && !view.ambient().contains(it)
                        && !seen.emphasis().contains(it)),
                seen.links() ? "" : format.link(),
                keepsLook ? placed.look() : null);
    }

    void replace(List<SourceAtom> old, AtomRange range, List<Atom> atoms, List<Edit> edits) {
        List<SourceAtom> replaced = old.subList(range.start(), range.end());
        List<SourceAtom> editable =
                replaced.stream().filter(placed -> !placed.locked()).toList();
        if (editable.size() < replaced.size()
                && editable.stream().allMatch(placed -> placed.atom().isSpace())) {
            leaveAlone(replaced, atoms);
        } else if (replaced.isEmpty()) {
            insert(old, range.start(), atoms, edits);
        } else {
            List<AtomRange> segments = segments(editable, ReplacementBuilder::isSeam);
            List<AtomRange> cuts = cut(editable, segments, atoms);
            for (int i = 0; i < segments.size(); i++) {
                replaceSegment(part(editable, segments.get(i)), part(atoms, cuts.get(i)), edits);
            }
        }
    }

    private void replaceSegment(List<SourceAtom> segment, List<Atom> atoms, List<Edit> edits) {
        SourceAtom start = segment.get(0);
        InsertBuilder content = content(viewOf(start));
        List<AtomRange> pieces =
                segments(segment, (left, right) -> !left.format().equals(right.format()));
        List<AtomRange> cuts = cut(segment, pieces, atoms);
        for (int i = 0; i < pieces.size(); i++) {
            List<SourceAtom> piece = part(segment, pieces.get(i));
            SourceAtom model = piece.stream()
                    .filter(placed -> !placed.atom().isNeutral())
                    .findFirst()
                    .orElse(piece.get(0));
            content.add(part(atoms, cuts.get(i)), kept(model), model, shapes::next);
        }
        int paragraph = start.paragraph().index();
        boolean isBreak = start.atom().point() == Atom.BREAK;
        int to = isBreak ? start.index() : segment.get(segment.size() - 1).index() + 1;
        if (to > start.index() || !content.built().isEmpty()) {
            add(new Edit.Replace(paragraph, start.index(), to, content.built(), start.look()), edits);
        }
        if (isBreak) {
            edits.add(new Edit.Join(paragraph));
        }
    }

    private void insert(List<SourceAtom> old, int at, List<Atom> atoms, List<Edit> edits) {
        SourceAtom left = at > 0 ? old.get(at - 1) : null;
        SourceAtom right = at < old.size() ? old.get(at) : null;
        if (left != null && right != null && left.locked() && right.locked() && left.index() == right.index()) {
            leaveAlone(List.of(left), atoms);
            return;
        }
        ParagraphView view = right != null ? viewOf(right) : left != null ? viewOf(left) : first;
        int index;
        if (left != null && left.paragraph().equals(view.paragraph())) {
            index = indexAfter(left, right, atoms);
        } else {
            index = right != null ? right.index() : view.atomAt(view.window().start());
        }
        TargetFormat kept = inherited(view, index, at == 0 || at == old.size());
        SourceAtom model = view.all().isEmpty()
                ? null
                : view.all().get(Math.min(Math.max(0, index - 1), view.all().size() - 1));
        InsertBuilder content = content(view);
        content.add(atoms, kept, model, shapes::next);
        Marks marks = atoms.get(0).marks();
        SpanStyle inside =
                kept.under(marks, planning.span(marks)).lookOr(model == null ? SpanStyle.NONE : model.base());
        List<NewInline> inserted = new ArrayList<>(content.built());
        int paragraph = view.paragraph().index();
        // Two insertions at one place would each push the other aside.
        Edit.Replace last = latest;
        if (last != null
                && !edits.isEmpty()
                && edits.get(edits.size() - 1).equals(last)
                && last.paragraph() == paragraph
                && last.from() == index
                && last.inside().comments().equals(inside.comments())
                && last.inside().control() == inside.control()) {
            inserted.addAll(0, last.content());
            edits.remove(edits.size() - 1);
        }
        if (!inserted.isEmpty()) {
            add(new Edit.Replace(paragraph, index, index, inserted, inside), edits);
        }
    }

    private void add(Edit.Replace edit, List<Edit> edits) {
        edits.add(edit);
        latest = edit;
    }

    /** A note whose marker was left out stays with the word before it, unless that word is being continued. */
    private int indexAfter(SourceAtom left, @Nullable SourceAtom right, List<Atom> atoms) {
        ParagraphView view = viewOf(left);
        int next = right != null ? right.index() : view.atomAt(view.window().end());
        return atoms.get(0).isNeutral() && !left.atom().isSpace() ? Math.max(next, left.index() + 1) : left.index() + 1;
    }

    /** New words take what the words on both sides keep, or at an edge of the range what all of it keeps. */
    private TargetFormat inherited(ParagraphView view, int index, boolean atEdge) {
        List<SourceAtom> words = view.all().stream()
                .filter(placed -> placed.item() == null && !placed.atom().isSpace())
                .toList();
        int after =
                (int) words.stream().filter(placed -> placed.index() < index).count();
        TargetFormat between = after > 0 && after < words.size()
                ? kept(words.get(after - 1)).common(kept(words.get(after)))
                : TargetFormat.PLAIN;
        if (!atEdge) {
            return between;
        }
        TargetFormat throughout = (view.window().isEmpty() ? words : view.placed())
                .stream()
                        .filter(placed -> !placed.atom().isNeutral())
                        .map(this::kept)
                        .reduce(TargetFormat::common)
                        .orElse(TargetFormat.PLAIN);
        return new TargetFormat(
                EmphasisSets.union(between.emphasis(), throughout.emphasis()),
                between.link(),
                between.look() != null ? between.look() : throughout.look());
    }

    private void leaveAlone(List<SourceAtom> locked, List<Atom> atoms) {
        if (atoms.stream().anyMatch(atom -> atom.tag() != null || atom.point() == Atom.BREAK)) {
            throw InlineReader.bad(
                    "The Markdown puts other things in the place of a field. Keep its tag, or name it in \"remove\".");
        }
        locked.stream()
                .map(SourceAtom::item)
                .filter(Objects::nonNull)
                .forEach(item -> planning.bar(Protection.GENERATED, item.shown()));
    }

    private static boolean isSeam(SourceAtom left, SourceAtom right) {
        return right.seam()
                || right.index() != left.index() + 1
                || left.atom().point() == Atom.BREAK
                || right.atom().point() == Atom.BREAK
                || !left.format().link().equals(right.format().link());
    }

    private static List<AtomRange> segments(List<SourceAtom> placed, BiPredicate<SourceAtom, SourceAtom> parted) {
        List<AtomRange> segments = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= placed.size(); i++) {
            if (i == placed.size() || parted.test(placed.get(i - 1), placed.get(i))) {
                segments.add(new AtomRange(start, i));
                start = i;
            }
        }
        return segments;
    }

    /** Paragraph ends and objects that are going count as spaces, so that no word is set aside for them. */
    private List<AtomRange> cut(List<SourceAtom> placed, List<AtomRange> parts, List<Atom> atoms) {
        int[] before = placed.stream()
                .mapToInt(one -> one.atom().isNeutral() ? ' ' : one.atom().point())
                .toArray();
        List<AtomRange> open = parts.stream()
                .filter(part -> !hasLostItsWords(placed.get(part.start())))
                .toList();
        return BoundaryMapper.cut(before, parts, open.isEmpty() ? parts : open, Atoms.points(atoms));
    }

    private boolean hasLostItsWords(SourceAtom placed) {
        String span = placed.marks().span();
        return settled.contains(span)
                && pairing.isMissing(span)
                && !placed.look().comments().equals(placed.base().comments());
    }

    private static <T> List<T> part(List<T> list, AtomRange range) {
        return list.subList(range.start(), range.end());
    }

    private InsertBuilder content(ParagraphView view) {
        return new InsertBuilder(planning, view, planning.snapshot().flowOf(view.paragraph()), pairing.movedComments());
    }

    private ParagraphView viewOf(SourceAtom placed) {
        return views.getOrDefault(placed.paragraph().index(), first);
    }
}
