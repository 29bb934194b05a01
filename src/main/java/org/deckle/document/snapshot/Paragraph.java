package org.deckle.document.snapshot;

/** A line in its place. The index is its number among all the paragraphs of the snapshot. */
public record Paragraph(int index, int start, int flow, ParagraphContent content) implements Node {
    /** Where the text ends, before the paragraph end. */
    public int end() {
        return start + content.length();
    }

    @Override
    public Range range() {
        return new Range(start, end() + 1);
    }

    /** The offsets of the atoms from one to another. */
    public Range rangeOf(int from, int to) {
        return new Range(start + content.offsetOfAtom(from), start + content.offsetOfAtom(to));
    }

    public String text() {
        return content.text();
    }

    public Role role() {
        return content.role();
    }

    public Protection lock() {
        return content.placement().lock();
    }
}
