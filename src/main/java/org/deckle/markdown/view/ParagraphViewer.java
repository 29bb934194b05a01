package org.deckle.markdown.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.FormField;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.document.snapshot.Protection;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Role;
import org.deckle.markdown.syntax.TagLexer;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Block;
import org.deckle.markdown.tree.EmphasisSets;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;

/** Builds the view of the part of one paragraph that an extent covers. */
final class ParagraphViewer {
    private static final int DEEPEST_HEADING = 6;

    private final Paragraph paragraph;
    private final Ids ids;
    private final Set<Emphasis> ambient;
    private final boolean contestedEnd;
    private final List<SourceAtom> all;
    private final Map<Long, FormField> fields;
    private boolean hasOtherLooks;

    ParagraphViewer(Paragraph paragraph, Formatting formatting, Ids ids) {
        this.paragraph = paragraph;
        this.ids = ids;
        this.fields = formatting.fields();
        this.contestedEnd = formatting.contestedEnd();
        int[] points = paragraph.content().atoms().codePoints().toArray();
        this.all = new ArrayList<>(points.length);
        this.ambient = ambient(formatting, points);
        SpanStyle base = SpanStyles.base(formatting.runs(), points);
        Iterator<InlineObject> items = paragraph.content().objects().iterator();
        for (Formatting.Run run : formatting.runs()) {
            Format format = run.format();
            SpanStyle visible = SpanStyles.visible(format, base);
            // Looks are compared for each character, which is quick only when equal ones share their parts.
            boolean usual = visible.equals(base);
            SpanStyle look = usual ? base : visible;
            hasOtherLooks |= !usual;
            Marks own = new Marks(
                    EmphasisSets.where(
                            it -> it.inMarkdown() && format.emphasis().contains(it) && !ambient.contains(it)),
                    // Each entry of a table of contents is a link, which nobody can edit.
                    paragraph.lock() == Protection.GENERATED ? "" : format.link(),
                    "");
            Marks marks = own.equals(Marks.NONE) ? Marks.NONE : own;
            for (int i = 0; i < run.atoms(); i++) {
                int point = points[all.size()] == '\r' ? '\n' : points[all.size()];
                InlineObject item =
                        point == InlineObject.PLACEHOLDER ? items.next().hinted(formatting.hints()) : null;
                Atom atom = Atom.of(point, marks);
                all.add(new SourceAtom(
                        atom, paragraph, all.size(), run, i == 0 && run.seam(), look, base, item, false));
            }
        }
    }

    /** The whole paragraph for its formatting alone. It gives out no ids. */
    ParagraphView unlabelled() {
        return new ParagraphView(
                paragraph, all, AtomRange.at(0), false, false, ambient, contestedEnd, Block.Text.plain(List.of()));
    }

    /** Spaces at the ends are shown only where the range is a piece of this one paragraph. */
    ParagraphView view(Extent extent, String citedNumber) {
        AtomRange window = window(extent);
        boolean cutStart = holdsContent(all.subList(0, window.start()));
        boolean cutEnd = holdsContent(all.subList(window.end(), all.size()));
        boolean piece = paragraph.range().contains(extent.range())
                && (extent.range().start() > paragraph.start()
                        || extent.range().end() < paragraph.end()
                        || cutStart
                        || cutEnd);
        if (!piece && !(extent.edgeSpace() && (cutStart || cutEnd))) {
            AtomRange kept = Atoms.withoutEdgeSpace(atoms(window));
            window = new AtomRange(window.start() + kept.start(), window.start() + kept.end());
        }
        Block.Text block = block(label(window), cutStart, cutEnd, citedNumber);
        return new ParagraphView(paragraph, all, window, cutStart, cutEnd, ambient, contestedEnd, block);
    }

    /** Finds the atoms in the extent, and spells out the objects that its edges cut through. */
    private AtomRange window(Extent extent) {
        Range range = extent.range();
        if (range.contains(paragraph.range()) && paragraph.content().objects().isEmpty()) {
            return new AtomRange(0, all.size());
        }
        int offset = paragraph.start();
        int from = -1;
        int to = -1;
        int firstAfter = all.size();
        List<SourceAtom> expanded = new ArrayList<>();
        for (SourceAtom placed : all) {
            InlineObject item = placed.item();
            Range own = new Range(offset, offset + (item == null ? 1 : item.length()));
            offset = own.end();
            boolean inside = (own.isEmpty() && item != null) ? takes(extent, own.start(), item) : range.overlaps(own);
            if (inside) {
                from = from < 0 ? expanded.size() : from;
            }
            if (inside && item != null && !range.contains(own)) {
                int[] shown = item.shown().codePoints().toArray();
                Range part = range.within(own);
                expanded.addAll(placed.spelledOut(new String(shown, part.start() - own.start(), part.length())));
            } else {
                expanded.add(placed);
            }
            to = inside ? expanded.size() : to;
            // An insertion at a paragraph's end goes after its last note, and elsewhere straight after the text.
            if (own.start() >= range.end() && range.end() < paragraph.end()) {
                firstAfter = Math.min(firstAfter, expanded.size() - 1);
            }
        }
        all.clear();
        all.addAll(expanded);
        return from < 0 ? AtomRange.at(Math.min(firstAfter, all.size())) : new AtomRange(from, to);
    }

    private boolean takes(Extent extent, int offset, InlineObject item) {
        Range range = extent.range();
        if (offset < range.start() || offset > range.end()) {
            return false;
        }
        boolean atParagraphEdge = (offset == paragraph.start() && range.start() == offset)
                || (offset == paragraph.end() && range.end() == offset);
        return (offset > range.start() && offset < range.end())
                || extent.named().contains(item.key())
                || (extent.paragraphEdges() && !range.isEmpty() && atParagraphEdge);
    }

    /** Returns the atoms as they are shown. */
    private List<Atom> label(AtomRange window) {
        List<SourceAtom> shown = all.subList(window.start(), window.end());
        Map<List<Object>, Integer> occurrences = new HashMap<>();
        int done = 0;
        for (AtomRange span : hasOtherLooks ? spans(shown) : List.<AtomRange>of()) {
            tagObjects(shown.subList(done, span.start()));
            done = span.start();
            List<SourceAtom> words = shown.subList(span.start(), span.end());
            SourceAtom first = words.get(0);
            String text = Atoms.text(words.stream()
                    .filter(it -> it.item() == null)
                    .map(SourceAtom::atom)
                    .toList());
            int occurrence = occurrences.merge(List.of(first.look(), text), 1, Integer::sum) - 1;
            String id = ids.of(new Ids.Span(first.look(), first.format()), first.base(), text, occurrence);
            Optional.ofNullable(fields.get(first.look().control())).ifPresent(field -> ids.noteField(id, field));
            words.replaceAll(
                    placed -> placed.shownAs(placed.atom().with(placed.marks().withSpan(id))));
        }
        tagObjects(shown.subList(done, shown.size()));
        List<Atom> normal = Atoms.normalise(atoms(window));
        for (int i = 0; i < normal.size(); i++) {
            shown.set(i, shown.get(i).shownAs(normal.get(i)));
        }
        return normal;
    }

    /** Stretches of words with one look that is not the paragraph's, with the spaces and objects between them. */
    private static List<AtomRange> spans(List<SourceAtom> shown) {
        List<AtomRange> spans = new ArrayList<>();
        SpanStyle current = null;
        for (int i = 0; i < shown.size(); i++) {
            SourceAtom placed = shown.get(i);
            if (placed.atom().isSpace() || (placed.item() != null && !placed.locked())) {
                continue;
            }
            if (placed.look().equals(placed.base())) {
                current = null;
            } else {
                spans.add(new AtomRange(
                        placed.look().equals(current)
                                ? spans.remove(spans.size() - 1).start()
                                : i,
                        i + 1));
                current = placed.look();
            }
        }
        return spans;
    }

    private void tagObjects(List<SourceAtom> placed) {
        if (paragraph.content().objects().isEmpty()) {
            return;
        }
        placed.replaceAll(one -> {
            InlineObject item = one.item();
            return item == null || one.locked() ? one : one.shownAs(Atom.of(tag(item), one.marks()));
        });
    }

    private Tag tag(InlineObject item) {
        String id = ids.of(item);
        if (item.type() == InlineObject.Type.NOTE) {
            return Tag.of(id);
        }
        Optional.ofNullable(fields.get(item.key())).ifPresent(field -> ids.noteField(id, field));
        return item.shown().isEmpty()
                ? new Tag(id, item.type().name().toLowerCase(Locale.ROOT), item.hint())
                : new Tag(id, "text", item.shown());
    }

    private Block.Text block(List<Atom> atoms, boolean cutStart, boolean cutEnd, String citedNumber) {
        Role role = paragraph.role();
        Kind kind = role.kind();
        boolean piece = Atoms.withoutEdgeSpace(atoms).length() < atoms.size() || holdsText(cutStart, cutEnd, atoms);
        if (piece || (kind == Kind.CODE && !fitsFence(atoms)) || (kind == Kind.RULE && !atoms.isEmpty())) {
            return Block.Text.plain(atoms);
        }
        Block.Text own = new Block.Text(
                kind, kind == Kind.HEADING ? Math.min(role.level(), DEEPEST_HEADING) : 0, role.number(), atoms);
        return own.ordinal().isPresent() && citedNumber.equals(role.number())
                ? own
                : new Block.Text(kind, own.depth(), citedNumber, atoms);
    }

    /** Whether words of the paragraph lie outside the window, so that it is no heading or item by itself. */
    private boolean holdsText(boolean cutStart, boolean cutEnd, List<Atom> shown) {
        return (cutStart || cutEnd)
                && all.stream()
                                .filter(it -> it.item() == null && !it.atom().isSpace())
                                .count()
                        > shown.stream().filter(it -> !it.isNeutral()).count();
    }

    private static boolean fitsFence(List<Atom> atoms) {
        String text = Atoms.text(atoms);
        return atoms.stream()
                        .allMatch(atom -> atom.tag() == null && atom.marks().equals(Marks.NONE))
                && !text.contains("```")
                && !TagLexer.holdsTag(text);
    }

    private static boolean holdsContent(List<SourceAtom> placed) {
        return placed.stream().anyMatch(one -> !one.atom().isSpace());
    }

    private List<Atom> atoms(AtomRange window) {
        return SourceAtom.atoms(all.subList(window.start(), window.end()));
    }

    /** A heading that is bold throughout is bold because it is a heading, however that was done. */
    private Set<Emphasis> ambient(Formatting formatting, int[] points) {
        if (paragraph.role().kind() != Kind.HEADING) {
            return formatting.ambient();
        }
        Set<Emphasis> throughout = EnumSet.of(Emphasis.BOLD);
        int start = 0;
        for (Formatting.Run run : formatting.runs()) {
            if (Arrays.stream(points, start, start + run.atoms()).anyMatch(Character::isLetterOrDigit)) {
                throughout.retainAll(run.format().emphasis());
            }
            start += run.atoms();
        }
        return EmphasisSets.union(formatting.ambient(), throughout);
    }
}
