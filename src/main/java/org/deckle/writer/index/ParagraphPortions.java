package org.deckle.writer.index;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.writer.uno.Uno;

/** The pieces of one line, as they were before any edit to it. Edits go from back to front, so they stay valid. */
public record ParagraphPortions(IndexNode.Text node, List<Portion> portions) {
    /** A place within a visible piece. */
    public record Spot(int portion, int offset) {}

    public Spot spot(int atom) {
        int start = 0;
        for (int i = 0; i < portions.size(); i++) {
            int count = portions.get(i).atomCount();
            if (atom < start + count) {
                return new Spot(i, atom - start);
            }
            start += count;
        }
        throw new Uno.Failure("No character " + atom + " in the paragraph");
    }

    public Portion portionAt(int atom) {
        return portions.get(spot(atom).portion);
    }

    /** The pieces of no width that stand between an atom and the one before it. */
    public List<Portion> gapBefore(int atom) {
        if (atom < node.content().atomCount() && spot(atom).offset > 0) {
            return List.of();
        }
        return portions.subList(
                atom == 0 ? 0 : spot(atom - 1).portion + 1,
                atom == node.content().atomCount() ? portions.size() : spot(atom).portion);
    }

    /** Every piece from the gap before one atom to the gap before another. */
    public List<Portion> around(int from, int to) {
        return Stream.of(
                        gapBefore(from),
                        from < to ? portions.subList(spot(from).portion, spot(to - 1).portion + 1) : List.<Portion>of(),
                        gapBefore(to))
                .flatMap(List::stream)
                .toList();
    }
}
