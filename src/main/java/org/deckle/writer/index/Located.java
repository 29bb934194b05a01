package org.deckle.writer.index;

import java.util.List;
import java.util.stream.Stream;
import org.deckle.writer.uno.Uno;

/** The pieces of one line, as they were before any edit to it. Edits go from back to front, so they stay valid. */
public record Located(Part.Text part, List<Piece> pieces) {
    /** A place within a visible piece. */
    public record Spot(int piece, int offset) {}

    public Spot spot(int atom) {
        int start = 0;
        for (int i = 0; i < pieces.size(); i++) {
            int count = pieces.get(i).atomCount();
            if (atom < start + count) {
                return new Spot(i, atom - start);
            }
            start += count;
        }
        throw new Uno.Failure("No character " + atom + " in the paragraph");
    }

    public Piece pieceAt(int atom) {
        return pieces.get(spot(atom).piece);
    }

    /** The pieces of no width that stand between an atom and the one before it. */
    public List<Piece> gapBefore(int atom) {
        if (atom < part.line().atomCount() && spot(atom).offset > 0) {
            return List.of();
        }
        return pieces.subList(
                atom == 0 ? 0 : spot(atom - 1).piece + 1,
                atom == part.line().atomCount() ? pieces.size() : spot(atom).piece);
    }

    /** Every piece from the gap before one atom to the gap before another. */
    public List<Piece> around(int from, int to) {
        return Stream.of(
                        gapBefore(from),
                        from < to ? pieces.subList(spot(from).piece, spot(to - 1).piece + 1) : List.<Piece>of(),
                        gapBefore(to))
                .flatMap(List::stream)
                .toList();
    }
}
