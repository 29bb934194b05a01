package org.deckle.markdown.view;

import java.util.ArrayList;
import java.util.List;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.Paragraph;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Marks;
import org.jspecify.annotations.Nullable;

/**
 * An atom of the document: how Markdown shows it, and where and what it really is.
 *
 * @param index its place among its paragraph's atoms
 * @param look its look without the differences that nobody can see
 * @param base the look that needs no tag in its paragraph
 * @param locked whether it is a character of what an object shows, which no edit can touch
 */
public record SourceAtom(
        Atom atom,
        Paragraph paragraph,
        int index,
        Formatting.Run run,
        boolean seam,
        SpanStyle look,
        SpanStyle base,
        @Nullable InlineObject item,
        boolean locked) {

    @SuppressWarnings("ReferenceEquality")
    public // It only saves making an equal one.
    SourceAtom shownAs(Atom shown) {
        return shown == atom ? this : new SourceAtom(shown, paragraph, index, run, seam, look, base, item, locked);
    }

    /** The characters of this object's text, as atoms that can be matched but not changed. */
    public List<SourceAtom> spelledOut(String text) {
        return Atom.of(text, atom.marks()).stream()
                .map(character -> new SourceAtom(character, paragraph, index, run, seam, look, base, item, true))
                .toList();
    }

    public Format format() {
        return run.format();
    }

    /** The same for the atoms under one ruby, and null for all others. */
    public @Nullable List<Integer> ruby() {
        return run.ruby() == 0 || atom.point() == Atom.BREAK ? null : List.of(paragraph.index(), run.ruby());
    }

    public Marks marks() {
        return atom.marks();
    }

    /** The end of the paragraph, if this is its last atom. */
    public SourceAtom paragraphEnd() {
        return new SourceAtom(
                new Atom(Atom.BREAK, Marks.NONE, null), paragraph, index + 1, run, false, base, base, null, false);
    }

    public static List<Atom> atoms(List<SourceAtom> placed) {
        List<Atom> atoms = new ArrayList<>(placed.size());
        for (int i = 0; i < placed.size(); i++) {
            atoms.add(placed.get(i).atom());
        }
        return atoms;
    }
}
