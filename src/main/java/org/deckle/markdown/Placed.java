package org.deckle.markdown;

import java.util.ArrayList;
import java.util.List;
import org.deckle.document.Format;
import org.deckle.document.Formatting;
import org.deckle.document.Item;
import org.deckle.document.Look;
import org.deckle.document.Paragraph;
import org.jspecify.annotations.Nullable;

/**
 * An atom of the document: how Markdown shows it, and where and what it really is.
 *
 * @param index its place among its paragraph's atoms
 * @param look its look without the differences that nobody can see
 * @param base the look that needs no tag in its paragraph
 * @param locked whether it is a character of what an object shows, which no edit can touch
 */
record Placed(
        Atom atom,
        Paragraph paragraph,
        int index,
        Formatting.Run run,
        boolean seam,
        Look look,
        Look base,
        @Nullable Item item,
        boolean locked) {

    @SuppressWarnings("ReferenceEquality") // It only saves making an equal one.
    Placed shownAs(Atom shown) {
        return shown == atom ? this : new Placed(shown, paragraph, index, run, seam, look, base, item, locked);
    }

    /** The characters of this object's text, as atoms that can be matched but not changed. */
    List<Placed> spelledOut(String text) {
        return Atom.of(text, atom.marks()).stream()
                .map(character -> new Placed(character, paragraph, index, run, seam, look, base, item, true))
                .toList();
    }

    Format format() {
        return run.format();
    }

    Marks marks() {
        return atom.marks();
    }

    /** The end of the paragraph, if this is its last atom. */
    Placed paragraphEnd() {
        return new Placed(
                new Atom(Atom.BREAK, Marks.NONE, null), paragraph, index + 1, run, false, base, base, null, false);
    }

    static List<Atom> atoms(List<Placed> placed) {
        List<Atom> atoms = new ArrayList<>(placed.size());
        for (int i = 0; i < placed.size(); i++) {
            atoms.add(placed.get(i).atom());
        }
        return atoms;
    }
}
