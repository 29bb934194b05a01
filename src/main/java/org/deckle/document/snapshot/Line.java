package org.deckle.document.snapshot;

import java.util.Iterator;
import java.util.List;

/**
 * What the index knows of a paragraph, wherever it stands. Paragraphs whose ends are tracked as deleted form one line.
 *
 * @param key the same for as long as the paragraph lives
 * @param atoms the visible characters, with a placeholder for each item; edits count in its code points
 * @param text the visible characters, with each item's shown text; offsets count in its code points
 */
public record Line(long key, String atoms, List<Item> items, String text, int length, Role role, Setting setting) {

    /**
     * How a paragraph sits on the page.
     *
     * @param section identifies the Writer section around it, or 0
     * @param conceals whether it holds hidden text, marks or comments that Markdown does not show
     * @param bold whether all of its words are bold
     * @param size the smallest type among its words, in points
     */
    public record Setting(Lock lock, long section, boolean startsPage, boolean conceals, boolean bold, float size) {}

    public static Line of(long key, String atoms, List<Item> items, Role role, Setting setting) {
        String text = atoms;
        if (!items.isEmpty()) {
            StringBuilder expanded = new StringBuilder();
            Iterator<Item> next = items.iterator();
            for (int i = 0; i < atoms.length(); i++) {
                char c = atoms.charAt(i);
                if (c == Item.PLACEHOLDER) {
                    expanded.append(next.next().shown());
                } else {
                    expanded.append(c);
                }
            }
            text = expanded.toString();
        }
        return new Line(key, atoms, List.copyOf(items), text, text.codePointCount(0, text.length()), role, setting);
    }

    public int atomCount() {
        return atoms.codePointCount(0, atoms.length());
    }

    /** How many of the atoms between two positions are objects. */
    public long objectsIn(int from, int to) {
        return atoms.codePoints()
                .limit(to)
                .skip(from)
                .filter(point -> point == Item.PLACEHOLDER)
                .count();
    }

    /** The offset within the text at which an atom starts. */
    public int offsetOfAtom(int atom) {
        int end = atoms.offsetByCodePoints(0, atom);
        int offset = atom;
        int item = 0;
        for (int i = atoms.indexOf(Item.PLACEHOLDER); i >= 0 && i < end; i = atoms.indexOf(Item.PLACEHOLDER, i + 1)) {
            offset += items.get(item++).length() - 1;
        }
        return offset;
    }
}
