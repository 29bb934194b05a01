package org.deckle.markdown.tree;

import java.util.List;
import java.util.stream.IntStream;
import org.deckle.document.edit.NewObject;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.text.Words;
import org.jspecify.annotations.Nullable;

/** One character or one object of a paragraph in Markdown. */
public record Atom(int point, Marks marks, @Nullable Tag tag) {
    /** Stands between paragraphs while they are compared as one text. It is a noncharacter. */
    public static final int BREAK = 0xFFFE;

    /** A line end within a paragraph of Markdown: a space, unless the document has a line break there. */
    public static final int SOFT_BREAK = 0x2028;

    /** Most of a book's characters are these, and a million objects would slow every garbage collection. */
    private static final Atom[] UNMARKED = IntStream.range(0, 0x500)
            .mapToObj(point -> new Atom(point, Marks.NONE, null))
            .toArray(Atom[]::new);

    public static List<Atom> of(String text, Marks marks) {
        return text.codePoints().mapToObj(point -> of(point, marks)).toList();
    }

    public static Atom of(int point, Marks marks) {
        return point < UNMARKED.length && marks.equals(Marks.NONE) ? UNMARKED[point] : new Atom(point, marks, null);
    }

    public static Atom of(Tag tag, Marks marks) {
        return new Atom(InlineObject.PLACEHOLDER, marks, tag);
    }

    public boolean isSpace() {
        return Words.isSpace(point);
    }

    /** Spaces and objects show no emphasis of their own. */
    public boolean isNeutral() {
        return tag != null || point == BREAK || isSpace();
    }

    public Atom with(Marks changed) {
        return changed.equals(marks) ? this : new Atom(point, changed, tag);
    }

    public @Nullable NewObject made() {
        return tag == null ? null : tag.made();
    }

    /** The id of the object, or empty for a character. */
    public String id() {
        return tag == null ? "" : tag.id();
    }
}
