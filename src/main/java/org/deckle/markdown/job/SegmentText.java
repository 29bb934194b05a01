package org.deckle.markdown.job;

import java.util.List;
import org.deckle.markdown.syntax.InlineWriter;
import org.deckle.markdown.syntax.MarkdownReader;
import org.deckle.markdown.tree.Atom;
import org.deckle.markdown.tree.Atoms;
import org.deckle.markdown.tree.Tag;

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

    /** The characters, without markup and objects. */
    public String text() {
        return Atoms.text(atoms());
    }

    List<Atom> atoms() {
        return MarkdownReader.strictLine(markdown);
    }
}
