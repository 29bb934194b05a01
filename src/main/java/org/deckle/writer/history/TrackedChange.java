package org.deckle.writer.history;

import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextSection;
import com.sun.star.text.XTextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** One of Writer's tracked changes, with a cursor at each end. */
public record TrackedChange(String id, String type, XTextCursor start, XTextCursor end) {
    public static TrackedChange of(Object redline) {
        XTextCursor one = place(Uno.get(redline, "RedlineStart"));
        XTextCursor other = place(Uno.get(redline, "RedlineEnd"));
        // The two ends come in the order in which the text was selected.
        boolean reversed = Cursors.inOneText(one, other) && Cursors.isBefore(other, one);
        return new TrackedChange(
                idOf(redline), Uno.string(redline, "RedlineType"), reversed ? other : one, reversed ? one : other);
    }

    /** Makes one of each run of changes that adjoin. They come in Writer's order. */
    public static List<TrackedChange> joined(List<TrackedChange> changes) {
        List<TrackedChange> joined = new ArrayList<>();
        for (TrackedChange change : changes) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).reaches(change.start)) {
                TrackedChange first = joined.get(last);
                joined.set(
                        last,
                        new TrackedChange(
                                first.id, first.type, first.start, first.reaches(change.end) ? first.end : change.end));
            } else {
                joined.add(change);
            }
        }
        return joined;
    }

    /** From DOCX, 7.4 can open two changes that overlap at an empty paragraph. */
    private boolean reaches(XTextCursor place) {
        return Cursors.isSame(end, place) || (Cursors.inOneText(end, place) && Cursors.isBefore(place, end));
    }

    public static String idOf(Object redline) {
        return Uno.string(redline, "RedlineIdentifier");
    }

    /** Whether the decision takes its text out of the document. */
    public boolean goesOn(boolean accept) {
        return type.equals(accept ? "Delete" : "Insert");
    }

    /** Whether it has some of a range. */
    public boolean covers(XTextCursor range) {
        return Cursors.inOneText(start, range.getStart())
                && Cursors.inOneText(end, range.getEnd())
                && Cursors.isBefore(start, range.getEnd())
                && Cursors.isBefore(range.getStart(), end);
    }

    /** All its text, or its start where one cursor cannot cover it. */
    public XTextCursor extent() {
        return Cursors.inOneText(start, end) ? Cursors.between(start, end) : start;
    }

    /** A change that starts with a table gives the table as its start, and so with a section. */
    private static XTextCursor place(Object end) {
        Optional<XTextSection> section = Uno.maybe(XTextSection.class, end);
        if (section.isPresent()) {
            return Cursors.over(section.get().getAnchor().getStart());
        }
        return Uno.maybe(XTextTable.class, end)
                .map(table -> Uno.as(XText.class, table.getCellByName(table.getCellNames()[0]))
                        .createTextCursor())
                .orElseGet(() -> Cursors.over(Uno.as(XTextRange.class, end)));
    }
}
