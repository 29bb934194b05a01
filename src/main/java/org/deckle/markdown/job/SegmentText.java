package org.deckle.markdown.job;

import java.util.ArrayList;
import java.util.List;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.markdown.syntax.InlineWriter;
import org.deckle.markdown.syntax.MarkdownReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Marks;
import org.deckle.markdown.tree.Tag;
import org.deckle.text.Elide;

/**
 * Words for one segment.
 *
 * @param markdown one line, with the segment's own ids and no hints
 */
public record SegmentText(String markdown) {
    static SegmentText of(List<Atom> atoms) {
        return new SegmentText(InlineWriter.write(Atoms.normalise(atoms).stream()
                .map(atom -> atom.tag() == null ? atom : Atom.of(Tag.of(atom.id()), atom.marks()))
                .toList()));
    }

    /** Words with no formatting. */
    public static SegmentText plain(String text) {
        return of(Atom.of(text, Marks.NONE));
    }

    public boolean isPlain() {
        return atoms().stream()
                .allMatch(atom -> atom.tag() == null && atom.marks().equals(Marks.NONE));
    }

    /** The same, with some characters in place of the first of some others, and with their formatting. */
    public SegmentText replacing(String old, String fresh) {
        List<Atom> atoms = new ArrayList<>(atoms());
        String text = Atoms.text(atoms, tag -> String.valueOf(InlineObject.PLACEHOLDER));
        int at = text.indexOf(old);
        if (at < 0) {
            return this;
        }
        int start = text.codePointCount(0, at);
        List<Atom> place = atoms.subList(start, start + Elide.length(old));
        Marks marks = place.get(0).marks();
        place.clear();
        place.addAll(Atom.of(fresh, marks));
        return of(atoms);
    }

    /** The characters, without markup and objects. */
    public String text() {
        return Atoms.text(atoms());
    }

    List<Atom> atoms() {
        return MarkdownReader.strictLine(markdown);
    }
}
