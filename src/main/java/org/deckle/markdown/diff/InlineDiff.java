package org.deckle.markdown.diff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.deckle.document.edit.Edit;
import org.deckle.document.edit.ParagraphSpec;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.EmphasisSets;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.view.ParagraphView;
import org.deckle.markdown.view.SourceAtom;
import org.deckle.text.Folding;
import org.deckle.text.TagSyntax;
import org.deckle.text.Words;

/** The edits that turn the text of a paragraph into new text. A split or a join is one text with breaks in it. */
public final class InlineDiff {
    private final DiffContext planning;
    private final ParagraphView first;
    private final boolean joins;
    private final Pairing pairing;
    private final ReplacementBuilder rewording;
    private final List<Edit> edits = new ArrayList<>();
    /** Since the last change of words. */
    private final Map<Emphasis, Edit.Emphasise> latestEmphasis = new EnumMap<>(Emphasis.class);

    // Both texts, less the objects that stay though their tags are gone or have moved.
    private final List<SourceAtom> old = new ArrayList<>();
    private final List<Atom> fresh = new ArrayList<>();

    private final List<WordDiff.Part> parts = new ArrayList<>();

    private InlineDiff(
            List<ParagraphView> views,
            List<SourceAtom> placed,
            List<Atom> atoms,
            List<Optional<ParagraphSpec>> shapes,
            DiffContext planning) {
        this.planning = planning;
        this.first = views.get(0);
        this.joins = views.size() > 1;
        MissingNotes.restore(placed, atoms, planning);
        Set<String> settled = MissingSpans.restore(placed, atoms, planning);
        WordDiff whole = new WordDiff(placed, atoms, planning);
        List<Pairing.Anchor> words = whole.commonWords();
        boolean coarse = whole.mostChange(words.size());
        this.pairing = new Pairing(placed, atoms, words, coarse, planning);
        this.rewording = new ReplacementBuilder(views, pairing, settled, shapes.iterator(), planning);
        int i = 0;
        int j = 0;
        for (Pairing.Anchor anchor : pairing.anchors()) {
            compare(placed.subList(i, anchor.before()), atoms.subList(j, anchor.after()), coarse);
            i = anchor.before() + anchor.width();
            j = anchor.after() + anchor.width();
            add(
                    placed.subList(anchor.before(), i),
                    atoms.subList(anchor.after(), j),
                    List.of(new WordDiff.Part(
                            new AtomRange(0, anchor.width()), new AtomRange(0, anchor.width()), true)));
        }
        compare(placed.subList(i, placed.size()), atoms.subList(j, atoms.size()), coarse);
    }

    /** The shapes are for the second and later new paragraphs, where they differ from the one that is split. */
    public static List<Edit> edits(
            List<ParagraphView> views,
            List<Block.Text> blocks,
            List<Optional<ParagraphSpec>> shapes,
            DiffContext planning) {
        List<SourceAtom> placed = joined(views);
        List<Atom> atoms = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            if (i > 0) {
                atoms.add(new Atom(Atom.BREAK, Marks.NONE, null));
            }
            atoms.addAll(Atoms.normalise(blocks.get(i).atoms().stream()
                    .map(it -> withoutAmbient(it, views.get(0).ambient()))
                    .toList()));
        }
        if (Atoms.same(SourceAtom.atoms(placed), atoms)) {
            return List.of();
        }
        if (views.size() == 1 && blocks.size() == 1 && planning.takesWholeWords()) {
            widenToWords(views.get(0), placed, atoms);
        }
        return new InlineDiff(views, placed, atoms, shapes, planning).edits();
    }

    private static List<SourceAtom> joined(List<ParagraphView> views) {
        List<SourceAtom> placed = new ArrayList<>();
        for (int i = 0; i < views.size(); i++) {
            ParagraphView view = views.get(i);
            boolean isFirst = i == 0;
            boolean last = i == views.size() - 1;
            view.all()
                    .subList(
                            isFirst ? view.window().start() : 0,
                            last ? view.window().end() : view.all().size())
                    .forEach(it -> placed.add(
                            isFirst
                                    ? it
                                    : it.shownAs(withoutAmbient(
                                            it.atom(), views.get(0).ambient()))));
            if (!last) {
                placed.add(placed.get(placed.size() - 1).paragraphEnd());
            }
        }
        return placed;
    }

    /** A change within a word is a change of the word, which is easier to review. */
    private static void widenToWords(ParagraphView view, List<SourceAtom> placed, List<Atom> atoms) {
        List<SourceAtom> all = view.all();
        int[] points = Atoms.points(SourceAtom.atoms(all));
        AtomRange window = view.window();
        if (window.isEmpty() || placed.stream().anyMatch(SourceAtom::locked)) {
            return;
        }
        // The rest of the word must not bring a tag that the new words lack, or they would count as outside its span.
        Set<String> tagged = atoms.stream().map(it -> it.marks().span()).collect(Collectors.toSet());
        UnaryOperator<Atom> asSent = atom -> tagged.contains(atom.marks().span())
                ? atom
                : atom.with(atom.marks().withSpan(""));
        for (int at = window.start(); continuesWord(all, points, at); at--) {
            placed.add(
                    0,
                    all.get(at - 1)
                            .shownAs(all.get(at - 1).atom().with(placed.get(0).marks())));
            atoms.add(0, asSent.apply(placed.get(0).atom()));
        }
        for (int at = window.end(); continuesWord(all, points, at); at++) {
            Marks marks = placed.get(placed.size() - 1).marks();
            placed.add(all.get(at).shownAs(all.get(at).atom().with(marks)));
            atoms.add(asSent.apply(placed.get(placed.size() - 1).atom()));
        }
    }

    private static boolean continuesWord(List<SourceAtom> all, int[] points, int at) {
        return at > 0
                && at < all.size()
                && (Words.splitsWord(points, at) || all.get(at).ruby() != null)
                && isAlike(all.get(at - 1), all.get(at));
    }

    private static boolean isAlike(SourceAtom left, SourceAtom right) {
        return !right.seam() && left.format().equals(right.format());
    }

    private static Atom withoutAmbient(Atom atom, Set<Emphasis> ambient) {
        return atom.with(new Marks(
                EmphasisSets.minus(atom.marks().emphasis(), ambient),
                atom.marks().link(),
                atom.marks().span()));
    }

    /** Compares the text between two anchors. */
    private void compare(List<SourceAtom> placed, List<Atom> atoms, boolean coarse) {
        List<SourceAtom> editable = new ArrayList<>();
        for (SourceAtom one : placed) {
            InlineObject item = one.item();
            String id = one.atom().id();
            if (item == null || one.locked()) {
                editable.add(one);
            } else if (planning.isRemoved(id)
                    || (planning.isWritten(id) && item.mobility() != InlineObject.Mobility.FLOATING)) {
                planning.leave(id);
                editable.add(one);
            } else {
                if (planning.isWritten(id)) {
                    planning.note(TagSyntax.written(id) + " is placed on the page, and stays anchored where it was.");
                } else {
                    planning.noteKept(id);
                }

                editable.addAll(one.spelledOut(item.shown()));
            }
        }
        add(editable, atoms, new WordDiff(editable, atoms, planning).parts(coarse));
    }

    private void add(List<SourceAtom> placed, List<Atom> atoms, List<WordDiff.Part> found) {
        for (WordDiff.Part part : found) {
            parts.add(new WordDiff.Part(
                    new AtomRange(
                            old.size() + part.before().start(),
                            old.size() + part.before().end()),
                    new AtomRange(
                            fresh.size() + part.after().start(),
                            fresh.size() + part.after().end()),
                    part.same()));
        }
        old.addAll(placed);
        fresh.addAll(atoms);
    }

    private List<Edit> edits() {
        parts.replaceAll(part -> part.same() && needsRetyping(part) ? changed(part, part) : part);
        retypeUnderRubies();
        for (int i = 0; i < parts.size(); i++) {
            WordDiff.Part part = parts.get(i);
            if (part.same()) {
                emphasise(part);
                continue;
            }
            // Neighbouring words that both change are one change.
            while (i + 1 < parts.size()) {
                int next = isOneSpace(parts.get(i + 1)) ? i + 2 : i + 1;
                if (next == parts.size() || parts.get(next).same()) {
                    break;
                }
                part = changed(part, parts.get(next));
                i = next;
            }
            latestEmphasis.clear();
            rewording.replace(old, part.before(), typeset(part), edits);
        }
        old.stream().filter(placed -> pairing.isMissing(placed.marks().span())).forEach(planning::noteKeptSpan);
        return edits;
    }

    /** A change of nothing but quotes or spaces is made as it was sent. */
    private List<Atom> typeset(WordDiff.Part part) {
        List<Atom> sent = fresh.subList(part.after().start(), part.after().end());
        String was = Atoms.text(SourceAtom.atoms(
                old.subList(part.before().start(), part.before().end())));
        String now = Atoms.text(sent);
        boolean sameWords = Folding.fold(was).equals(Folding.fold(now));
        if (first.paragraph().role().kind() == Kind.CODE
                || (sameWords
                        && (was.equals(now)
                                || now.codePoints().anyMatch(point -> point != ' ' && Folding.isTypographic(point))))) {
            return sent;
        }
        int start = old.isEmpty()
                ? first.atomAt(first.window().start())
                : old.get(0).index();
        List<Atom> lead = SourceAtom.atoms(
                first.all().subList(0, Math.min(start, first.window().start())));
        return planning.typesetter().set(lead, SourceAtom.atoms(old), fresh, part.after());
    }

    /** A ruby reads all of its word, so where a part of that changes, all of it is written anew, and the ruby goes. */
    private void retypeUnderRubies() {
        for (AtomRange word : Atoms.stretches(old.size(), i -> old.get(i).ruby())) {
            Predicate<WordDiff.Part> touches =
                    part -> part.before().start() < word.end() && part.before().end() > word.start();
            if (parts.stream().filter(touches).anyMatch(part -> !part.same())) {
                parts.replaceAll(part -> touches.test(part) ? changed(part, part) : part);
            }
        }
    }

    private static WordDiff.Part changed(WordDiff.Part first, WordDiff.Part last) {
        return new WordDiff.Part(
                new AtomRange(first.before().start(), last.before().end()),
                new AtomRange(first.after().start(), last.after().end()),
                false);
    }

    private boolean isOneSpace(WordDiff.Part part) {
        return part.same()
                && part.before().length() == 1
                && old.get(part.before().start()).atom().point() == ' '
                && !old.get(part.before().start()).locked();
    }

    /** Writer cannot take back a tracked change of link or character style, so such words are written anew. */
    private boolean needsRetyping(WordDiff.Part part) {
        for (int i = part.before().start(); i < part.before().end(); i++) {
            SourceAtom placed = old.get(i);
            if (placed.atom().isNeutral() || placed.locked()) {
                continue;
            }
            TargetFormat wanted = wanted(part, i);
            SpanStyle look = wanted.lookOr(placed.base());
            if (!wanted.link().equals(placed.marks().link())
                    || wanted.emphasis().contains(Emphasis.CODE)
                            != placed.marks().emphasis().contains(Emphasis.CODE)
                    || (!changes(placed, wanted).isEmpty() && mustRetype(placed))
                    || !look.traits().equals(placed.look().traits())
                    || !Collections.disjoint(look.comments(), pairing.movedComments())) {
                return true;
            }
        }
        return false;
    }

    private void emphasise(WordDiff.Part part) {
        for (int i = part.before().start(); i < part.before().end(); i++) {
            SourceAtom placed = old.get(i);
            if (placed.item() != null || placed.atom().point() == Atom.BREAK) {
                continue;
            }
            for (Emphasis emphasis : changes(placed, wanted(part, i))) {
                if (!mustRetype(placed)) {
                    boolean on = !placed.format().emphasis().contains(emphasis);
                    extend(new Edit.Emphasise(
                            placed.paragraph().index(), placed.index(), placed.index() + 1, emphasis, on));
                }
            }
        }
    }

    /** After a join, Undo does not take back what was set on all of a paragraph's words. */
    private boolean mustRetype(SourceAtom placed) {
        return joins || planning.mustRetype(placed.paragraph());
    }

    /** The emphasis that the Markdown switches, and that the text really has to have switched. */
    private static Set<Emphasis> changes(SourceAtom placed, TargetFormat wanted) {
        return EmphasisSets.where(it -> it != Emphasis.CODE
                && wanted.emphasis().contains(it) != placed.marks().emphasis().contains(it)
                && wanted.emphasis().contains(it) != placed.format().emphasis().contains(it));
    }

    private void extend(Edit.Emphasise next) {
        Edit.Emphasise last = latestEmphasis.get(next.emphasis());
        int at = last == null ? -1 : edits.lastIndexOf(last);
        boolean continues = last != null
                && last.equals(
                        new Edit.Emphasise(next.paragraph(), last.from(), next.from(), next.emphasis(), next.on()));
        Edit.Emphasise whole = continues && last != null
                ? new Edit.Emphasise(next.paragraph(), last.from(), next.to(), next.emphasis(), next.on())
                : next;
        latestEmphasis.put(next.emphasis(), whole);
        if (continues) {
            edits.set(at, whole);
        } else {
            edits.add(whole);
        }
    }

    private TargetFormat wanted(WordDiff.Part part, int position) {
        int offset = Math.min(position - part.before().start(), part.after().length() - 1);
        Marks marks = fresh.get(part.after().start() + offset).marks();
        return rewording.kept(old.get(position)).under(marks, planning.span(marks));
    }
}
