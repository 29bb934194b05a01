package org.deckle.writer.move;

import com.sun.star.text.XTextCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.document.edit.NewInline;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.ParagraphPortions;
import org.deckle.writer.index.Portion;
import org.deckle.writer.uno.Cursors;

/** A place in what moves: the steps of a cursor from its start, and the share of its text that lies before. */
record Spot(NewInline.Moved moved, int steps, double share, boolean atEnd) {
    /** What moves, where it still is. Writer leaves its tracked deletions out of a copy. */
    record Source(NewInline.Moved moved, XTextCursor range, List<XTextCursor> deletions) {
        static Source whole(NewInline.Moved moved, ParagraphPortions line, XTextCursor range) {
            return new Source(moved, range, deletionsIn(line, range));
        }

        Optional<Spot> spot(XTextCursor place) {
            XTextCursor start = Cursors.startOf(range);
            XTextCursor end = Cursors.endOf(range);
            if (!Cursors.inOneText(start, place) || Cursors.isBefore(place, start) || Cursors.isBefore(end, place)) {
                return Optional.empty();
            }
            int steps = stepsBetween(start, place);
            for (XTextCursor deletion : deletions) {
                XTextCursor past = Cursors.endOf(deletion);
                steps -= stepsBetween(Cursors.startOf(deletion), Cursors.isBefore(place, past) ? place : past);
            }
            double share = (double) Cursors.between(start, place).getString().length()
                    / Math.max(1, range.getString().length());
            return Optional.of(new Spot(moved, steps, share, Cursors.isSame(place, end)));
        }
    }

    /** The place in the copy. In a reworded one, that is an end of the words, or else it goes by proportion. */
    XTextCursor in(XTextCursor copy, String words, boolean isEnd) {
        XTextCursor start = Cursors.startOf(copy);
        if (steps == 0 || atEnd) {
            return steps == 0 ? start : Cursors.endOf(copy);
        }
        if (!moved.isMarksAlone()) {
            return OffsetService.move(start, steps, false);
        }
        String text = copy.getString();
        int at = words.isEmpty() ? -1 : text.indexOf(words);
        int before = at < 0 ? (int) (text.length() * share) : at + (isEnd ? words.length() : 0);
        while (start.getString().length() < before) {
            Cursors.next(start, true);
        }
        return Cursors.endOf(start);
    }

    private static int stepsBetween(XTextCursor from, XTextCursor to) {
        int steps = 0;
        for (XTextCursor at = Cursors.over(from); Cursors.isBefore(at, to); steps++) {
            Cursors.next(at, false);
        }
        return steps;
    }

    private static List<XTextCursor> deletionsIn(ParagraphPortions line, XTextCursor range) {
        List<XTextCursor> found = new ArrayList<>();
        XTextCursor start = Cursors.startOf(range);
        XTextCursor open = line.node().paragraphs().get(0).entry().isDeleted() ? start : null;
        for (Portion piece : line.portions()) {
            if (piece.type() == Portion.Type.EDGE && piece.context().isDeleted() == (open == null)) {
                XTextCursor edge = Cursors.startOf(piece.first());
                edge = Cursors.isBefore(edge, start) ? start : edge;
                if (open != null) {
                    found.add(Cursors.between(open, edge));
                }
                open = open == null ? edge : null;
            }
        }
        if (open != null) {
            found.add(Cursors.between(open, Cursors.endOf(range)));
        }
        return found;
    }
}
