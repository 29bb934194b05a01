package org.deckle.document.snapshot;

import java.util.Iterator;
import java.util.List;

/** A paragraph's text, or a piece of it. The range leaves out the paragraph's end. */
public record Slice(Paragraph paragraph, Range range) {
    /** What the bounds cover of a paragraph. */
    public static Slice of(Paragraph paragraph, Range bounds) {
        return new Slice(paragraph, bounds.within(new Range(paragraph.start(), paragraph.end())));
    }

    public boolean isWhole() {
        return range.length() == paragraph.content().length();
    }

    /** The same slice in a later state of the paragraph, in which only the slice itself may have changed. */
    public Slice in(Paragraph later) {
        int start = later.start() + range.start() - paragraph.start();
        return of(later, new Range(start, Math.max(start, later.end() - (paragraph.end() - range.end()))));
    }

    /** The atoms that it covers. */
    public AtomRange atoms() {
        ParagraphContent line = paragraph.content();
        return isWhole()
                ? new AtomRange(0, line.atomCount())
                : new AtomRange(atomAt(range.start()), atomAt(range.end()));
    }

    /** The objects among those atoms. */
    public List<InlineObject> objects() {
        ParagraphContent line = paragraph.content();
        return isWhole() || line.objects().isEmpty()
                ? line.objects()
                : line.objects()
                        .subList((int) line.objectsIn(0, atoms().start()), (int) line.objectsIn(0, atoms().end()));
    }

    /** Its characters, without what objects show. */
    public String typed() {
        String all = paragraph.content().atoms();
        AtomRange own = atoms();
        return all.substring(all.offsetByCodePoints(0, own.start()), all.offsetByCodePoints(0, own.end()))
                .replace(String.valueOf(InlineObject.PLACEHOLDER), "");
    }

    private int atomAt(int offset) {
        Iterator<InlineObject> items = paragraph.content().objects().iterator();
        int[] points = paragraph.content().atoms().codePoints().toArray();
        int atom = 0;
        for (int at = paragraph.start(); at < offset; atom++) {
            at += points[atom] == InlineObject.PLACEHOLDER ? items.next().length() : 1;
        }
        return atom;
    }
}
