package org.deckle.writer.saved;

import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.Neighbour;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/**
 * The paragraph ends in Deckle's changes. From DOCX, 7.4 and 25.2 open some as not tracked, as in what they take for a
 * move or after a footnote, so that Accept and Reject would each leave empty paragraphs.
 */
final class TrackedEnds {

    private TrackedEnds() {}

    static List<SavedJournal.OwnChange> of(XTextDocument document) {
        List<SavedJournal.OwnChange> ends = new ArrayList<>();
        for (Object redline : Redlines.of(document)) {
            if (Authorship.isDeckles(redline)) {
                TrackedChange change = TrackedChange.of(redline);
                List<Object> paragraphs = Cursors.inOneText(change.start(), change.end())
                        ? Paragraphs.between(change.start(), change.end())
                        : List.of();
                for (int i = 1; i < paragraphs.size(); i++) {
                    XTextRange from =
                            Uno.as(XTextRange.class, paragraphs.get(i - 1)).getEnd();
                    XTextRange to = Uno.as(XTextRange.class, paragraphs.get(i)).getStart();
                    ends.add(new SavedJournal.OwnChange(
                            Uno.string(redline, "RedlineAuthor"), change.type(), Place.of(Cursors.between(from, to))));
                }
            }
        }
        return ends;
    }

    /** Only beside words that are still tracked, since the change may have been decided on elsewhere. */
    static void trackAgain(List<SavedJournal.OwnChange> own, XTextDocument document) {
        List<SavedJournal.OwnChange> ends = own.stream()
                .filter(it ->
                        it.place().words().flatMap(TrackedEnds::paragraphEnd).isPresent())
                .toList();
        if (ends.isEmpty()) {
            return;
        }
        List<Neighbour> opened = Neighbour.all(document);
        Map<String, Runnable> tracking = new LinkedHashMap<>();
        for (SavedJournal.OwnChange end : ends) {
            XTextCursor reach = end.place().words().orElseThrow();
            XTextCursor mark = paragraphEnd(reach).orElseThrow();
            boolean isTracked = Neighbour.covering(mark, opened)
                    .filter(it -> !hasTaken(it, mark, end, ends))
                    .isPresent();
            if (!isTracked && !hasShifted(mark, end, opened, ends)) {
                Neighbour.touching(reach, end.author(), opened)
                        .ifPresent(like -> tracking.put(
                                Uno.identity(Cursors.paragraph(mark.getStart())),
                                () -> like.spreadTo(mark, end.type())));
            }
        }
        tracking.values().forEach(Runnable::run);
    }

    /** 7.4 opens paragraphs that were deleted with the end before them as deleted with their own last end. */
    private static boolean hasShifted(
            XTextCursor mark, SavedJournal.OwnChange end, List<Neighbour> opened, List<SavedJournal.OwnChange> saved) {
        List<TrackedChange> alike = opened.stream()
                .filter(it ->
                        it.author().equals(end.author()) && it.change().type().equals(end.type()))
                .map(Neighbour::change)
                .toList();
        return TrackedChange.joined(alike).stream()
                .filter(run -> Cursors.isSame(run.start(), mark.getEnd()))
                .anyMatch(run -> Uno.as(XParagraphCursor.class, run.end()).isStartOfParagraph()
                        && saved.stream()
                                .flatMap(it -> it.place().words().stream())
                                .noneMatch(it -> Cursors.isSame(it.getEnd(), run.end())));
    }

    /** Whether a deletion that has shifted in that way lies on an end that was only inserted. */
    private static boolean hasTaken(
            Neighbour opened, XTextCursor mark, SavedJournal.OwnChange end, List<SavedJournal.OwnChange> saved) {
        return opened.change().goesOn(true)
                && opened.author().equals(end.author())
                && saved.stream()
                        .filter(it -> it.type().equals(opened.change().type()))
                        .flatMap(it -> it.place().words().stream())
                        .noneMatch(it -> Cursors.isSame(it.getEnd(), mark.getEnd()));
    }

    /** The paragraph end that a range holds, if it has no other text. It can start before a comment's end, which has none. */
    private static Optional<XTextCursor> paragraphEnd(XTextCursor range) {
        XTextCursor end = Cursors.endOf(range);
        return Optional.of(end)
                .filter(it -> Uno.as(XParagraphCursor.class, it).isStartOfParagraph()
                        && Cursors.tryPrevious(it, true)
                        && Uno.same(Cursors.paragraph(it.getStart()), Cursors.paragraph(range.getStart()))
                        && Cursors.between(range.getStart(), it.getStart())
                                .getString()
                                .isEmpty());
    }
}
