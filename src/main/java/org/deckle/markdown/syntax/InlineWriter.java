package org.deckle.markdown.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.deckle.document.format.Emphasis;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.TagSyntax;

/** Writes the atoms of one paragraph as a line of Markdown. */
public final class InlineWriter {
    /** Something that opens and closes around text. */
    private record Wrap(String open, String close, Predicate<Marks> holds, boolean delimiter) {}

    private static final Atom SPACE = Atom.of(' ', Marks.NONE);

    private final List<Atom> atoms;
    private final boolean tagsOnly;
    private final Deque<Wrap> open = new ArrayDeque<>();
    private final StringBuilder out = new StringBuilder();

    private InlineWriter(List<Atom> atoms, boolean tagsOnly) {
        this.atoms = atoms;
        this.tagsOnly = tagsOnly;
    }

    /** The atoms must be normalised. */
    public static String write(List<Atom> atoms) {
        if (hasPlainEmphasis(atoms)) {
            return new InlineWriter(atoms, false).line();
        }
        boolean awkwardCode = IntStream.range(0, atoms.size()).anyMatch(at -> isAwkwardCode(atoms, at));
        String line = new InlineWriter(atoms, awkwardCode).line();
        // Asterisks beside punctuation, or within Chinese text, are not emphasis to CommonMark.
        boolean safe = awkwardCode
                || Atoms.same(Atoms.trim(Atoms.normalise(MarkdownReader.strictLine(line))), Atoms.trim(atoms));
        return safe ? line : new InlineWriter(atoms, true).line();
    }

    /** Whether all emphasis starts and ends with a letter beside a bare space or stop, so that it is sure to read back. */
    private static boolean hasPlainEmphasis(List<Atom> atoms) {
        Atom before = SPACE;
        for (int at = 0; at <= atoms.size(); at++) {
            Atom atom = at < atoms.size() ? atoms.get(at) : SPACE;
            boolean emphasised = !before.marks().emphasis().isEmpty()
                    || !atom.marks().emphasis().isEmpty();
            if (emphasised
                    && !before.marks().equals(atom.marks())
                    && !isPlainEdge(atom, before, " ")
                    && !isPlainEdge(before, atom, " .,;:")) {
                return false;
            }
            before = atom;
        }
        return true;
    }

    private static boolean isPlainEdge(Atom inner, Atom outer, String allowed) {
        return Character.isLetterOrDigit(inner.point())
                && inner.marks().emphasis().size() == 1
                && !inner.marks().emphasis().contains(Emphasis.CODE)
                && inner.marks().link().isEmpty()
                && inner.marks().span().isEmpty()
                && outer.marks().equals(Marks.NONE)
                && allowed.indexOf(outer.point()) >= 0;
    }

    /** Between backticks there can be no tags, no escapes and no other marks. */
    private static boolean isAwkwardCode(List<Atom> atoms, int at) {
        Atom atom = atoms.get(at);
        Marks before = at == 0 ? Marks.NONE : atoms.get(at - 1).marks();
        return atom.marks().emphasis().contains(Emphasis.CODE)
                && (atom.tag() != null
                        || "`|<\n".indexOf(atom.point()) >= 0
                        || (before.emphasis().contains(Emphasis.CODE) && !before.equals(atom.marks())));
    }

    private String line() {
        Marks settled = Marks.NONE;
        for (int at = 0; at < atoms.size(); at++) {
            Atom atom = atoms.get(at);
            if (!atom.marks().equals(settled)) {
                switchMarks(at);
                settled = atom.isSpace() ? new Marks(Set.of(), "", "unsettled") : atom.marks();
            }
            Tag tag = atom.tag();
            if (tag != null) {
                out.append(written(tag));
            } else if (inBackticks()) {
                out.appendCodePoint(atom.point());
            } else {
                Escaping.append(atoms, at, out);
            }
        }
        open.forEach(wrap -> out.append(wrap.close));
        return out.toString();
    }

    private void switchMarks(int at) {
        Marks marks = atoms.get(at).marks();
        while (open.stream().anyMatch(wrap -> !wrap.holds.test(marks))) {
            out.append(open.pop().close);
        }
        List<Wrap> opening = wraps(marks);
        opening.removeIf(wrap -> open.stream().anyMatch(other -> other.open.equals(wrap.open))
                || (wrap.delimiter && atoms.get(at).isSpace()));
        opening.sort(Comparator.comparingInt(wrap -> wrap.open.equals("`") ? 0 : -reach(wrap, at)));
        for (Wrap wrap : opening) {
            out.append(wrap.open);
            open.push(wrap);
        }
    }

    private int reach(Wrap wrap, int from) {
        int end = from;
        while (end < atoms.size() && wrap.holds.test(atoms.get(end).marks())) {
            end++;
        }
        return end - from;
    }

    private boolean inBackticks() {
        return !open.isEmpty() && open.getFirst().open.equals("`");
    }

    private List<Wrap> wraps(Marks marks) {
        List<Wrap> wraps = new ArrayList<>();
        String link = marks.link();
        if (!link.isEmpty()) {
            wraps.add(new Wrap(
                    "[",
                    "](" + Escaping.address(link) + ")",
                    other -> other.link().equals(link),
                    false));
        }
        String span = marks.span();
        if (!span.isEmpty()) {
            wraps.add(new Wrap(
                    TagSyntax.written(span),
                    TagSyntax.closing(span),
                    other -> other.span().equals(span),
                    false));
        }
        marks.emphasis().stream().sorted().map(this::wrap).forEach(wraps::add);
        return wraps;
    }

    private Wrap wrap(Emphasis emphasis) {
        Predicate<Marks> holds = marks -> marks.emphasis().contains(emphasis);
        EmphasisSyntax syntax = EmphasisSyntax.of(emphasis);
        return tagsOnly || !emphasis.inMarkdown()
                ? new Wrap(TagSyntax.opening(syntax.tag()), TagSyntax.closing(syntax.tag()), holds, false)
                : new Wrap(syntax.sign(), syntax.sign(), holds, true);
    }

    private static String written(Tag tag) {
        return tag.attribute().isEmpty()
                ? TagSyntax.written(tag.id())
                : TagSyntax.empty(tag.id(), tag.attribute(), Escaping.attribute(tag.hint()));
    }
}
