package org.deckle.writer.journal;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.writer.history.Neighbour;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.places.PendingChanges;
import org.deckle.writer.places.Place;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * Paragraphs that Deckle inserted. One in which someone has since typed or commented keeps its end through Reject, or what
 * they wrote would run into the old paragraph beside it, and give that one its style.
 *
 * @param withOwnEnds whether the new end of each is its own, and not that of the paragraph before it
 */
public record NewParagraphs(Place text, boolean withOwnEnds) implements Reversal {
    private record Member(XTextCursor words, Optional<XTextCursor> end) {}

    @Override
    public boolean stands(XTextDocument document) {
        if (!isBrokenUp()) {
            return false;
        }
        List<TrackedChange> own = insertions(document);
        return members().stream().anyMatch(it -> mustStay(it, own));
    }

    /** Whether a change starts or ends within it, which is quick to ask. */
    private boolean isBrokenUp() {
        return text.words()
                .filter(all -> text.paragraphs().stream()
                        .flatMap(paragraph -> {
                            List<Object> portions = Uno.elements(paragraph);
                            ProxyRelease.notePortions(portions.size());
                            return portions.stream();
                        })
                        .filter(portion -> Portions.type(portion).equals("Redline"))
                        .map(portion -> Cursors.over(Uno.as(XTextRange.class, portion)))
                        .anyMatch(
                                edge -> Cursors.isBefore(all.getStart(), edge) && Cursors.isBefore(edge, all.getEnd())))
                .isPresent();
    }

    @Override
    public void restore(SelectionScope window) {
        List<TrackedChange> own = insertions(window.document());
        List<Member> members = members();
        List<XTextCursor> staying = members.stream()
                .filter(it -> mustStay(it, own))
                .flatMap(it -> it.end.stream())
                .toList();
        // Where they pressed Enter after Deckle's words, the end that is Deckle's has passed to their paragraph.
        List<Member> emptied = members.stream()
                .limit(withOwnEnds ? members.size() - 1 : 0)
                .filter(it -> !it.words.isCollapsed() && isWithin(it.words, own))
                .filter(it -> it.end.filter(end -> !isWithin(end, own)).isPresent())
                .toList();
        staying.forEach(end -> window.dispatch(end, ".uno:AcceptTrackedChange"));
        for (Member member : emptied) {
            List<Neighbour> changes = Neighbour.all(window.document());
            XTextCursor end = member.end.orElseThrow();
            if (Neighbour.covering(end, changes).isEmpty()) {
                Neighbour.covering(member.words, changes).ifPresent(like -> like.spreadTo(end, "Insert"));
            }
        }
    }

    @Override
    public Stream<Place> places() {
        return Stream.of(text);
    }

    private List<Member> members() {
        return text.words().stream()
                .flatMap(all -> text.paragraphs().stream().map(it -> member(Uno.as(XTextRange.class, it), all)))
                .toList();
    }

    /** A later join can have brought old words into the first or the last. */
    private Member member(XTextRange paragraph, XTextCursor all) {
        XTextCursor words = Cursors.between(
                Cursors.isBefore(paragraph.getStart(), all.getStart()) ? all.getStart() : paragraph.getStart(),
                Cursors.isBefore(all.getEnd(), paragraph.getEnd()) ? all.getEnd() : paragraph.getEnd());
        XTextCursor end = Cursors.over(withOwnEnds ? paragraph.getEnd() : paragraph.getStart());
        boolean hasOne = withOwnEnds ? Cursors.tryNext(end, true) : Cursors.tryPrevious(end, true);
        return new Member(words, Optional.of(end).filter(it -> hasOne));
    }

    private static boolean mustStay(Member member, List<TrackedChange> own) {
        return !member.words.isCollapsed()
                && !isWithin(member.words, own)
                && member.end.filter(end -> isWithin(end, own)).isPresent();
    }

    private static List<TrackedChange> insertions(XTextDocument document) {
        return TrackedChange.joined(new PendingChanges(document)
                .all().stream()
                        .map(PendingChanges.Change::tracked)
                        .filter(it -> it.goesOn(false))
                        .toList());
    }

    private static boolean isWithin(XTextCursor range, List<TrackedChange> runs) {
        return runs.stream()
                .anyMatch(run -> Cursors.inOneText(run.start(), range.getStart())
                        && Cursors.inOneText(run.end(), range.getEnd())
                        && !Cursors.isBefore(range.getStart(), run.start())
                        && !Cursors.isBefore(run.end(), range.getEnd()));
    }
}
