package org.deckle.document.snapshot;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the index knows of a paragraph, wherever it stands. Paragraphs whose ends are tracked as deleted form one line.
 *
 * @param key the same for as long as the paragraph lives
 * @param atoms the visible characters, with a placeholder for each item; edits count in its code points
 * @param text the visible characters, with each item's shown text; offsets count in its code points
 */
public record ParagraphContent(
        long key, String atoms, List<InlineObject> objects, String text, int length, Role role, Placement placement) {

    /**
     * How a paragraph sits on the page.
     *
     * @param section identifies the Writer section around it, or 0
     * @param conceals whether it holds hidden text, marks or comments that Markdown does not show
     * @param bold whether all of its words are bold
     * @param size the smallest type among its words, in points
     */
    public record Placement(
            Protection lock, long section, boolean startsPage, boolean conceals, boolean bold, float size) {}

    public static ParagraphContent of(long key, String atoms, List<InlineObject> items, Role role, Placement setting) {
        String text = atoms;
        if (!items.isEmpty()) {
            StringBuilder expanded = new StringBuilder();
            Iterator<InlineObject> next = items.iterator();
            for (int i = 0; i < atoms.length(); i++) {
                char c = atoms.charAt(i);
                if (c == InlineObject.PLACEHOLDER) {
                    expanded.append(next.next().shown());
                } else {
                    expanded.append(c);
                }
            }
            text = expanded.toString();
        }
        return new ParagraphContent(
                key, atoms, List.copyOf(items), text, text.codePointCount(0, text.length()), role, setting);
    }

    public int atomCount() {
        return atoms.codePointCount(0, atoms.length());
    }

    /** Its objects, by the atoms that they are. */
    public Map<Integer, InlineObject> objectsByAtom() {
        Map<Integer, InlineObject> found = new TreeMap<>();
        for (int at = -1; found.size() < objects.size(); ) {
            at = atoms.indexOf(InlineObject.PLACEHOLDER, at + 1);
            found.put(atoms.codePointCount(0, at), objects.get(found.size()));
        }
        return found;
    }

    /** How many of the atoms between two positions are objects. */
    public long objectsIn(int from, int to) {
        return atoms.codePoints()
                .limit(to)
                .skip(from)
                .filter(point -> point == InlineObject.PLACEHOLDER)
                .count();
    }

    /** The offset within the text at which an atom starts. */
    public int offsetOfAtom(int atom) {
        int end = atoms.offsetByCodePoints(0, atom);
        int offset = atom;
        int item = 0;
        for (int i = atoms.indexOf(InlineObject.PLACEHOLDER);
                i >= 0 && i < end;
                i = atoms.indexOf(InlineObject.PLACEHOLDER, i + 1)) {
            offset += objects.get(item++).length() - 1;
        }
        return offset;
    }
}
