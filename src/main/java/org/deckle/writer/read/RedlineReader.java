package org.deckle.writer.read;

import com.sun.star.beans.PropertyValue;
import com.sun.star.text.XFootnote;
import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextFrame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Redline;
import org.deckle.text.Digest;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.ShownText;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Dates;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** Reads everyone's tracked changes. */
public final class RedlineReader {
    private RedlineReader() {}

    public static List<Redline> read(XTextDocument document, OffsetService offsets) {
        List<Redline> found = new ArrayList<>();
        var shown = new ShownText();
        for (Object redline : Redlines.of(document)) {
            TrackedChange change = TrackedChange.of(redline);
            ProxyRelease.notePortions(2);
            Optional<Range> range = offsets.offsetOf(change.start())
                    .map(start -> new Range(
                            start,
                            Math.max(start, offsets.offsetOf(change.end()).orElse(start))));
            // A note or a frame that the index lacks may hang on hidden text. A row that it lacks was deleted.
            boolean outOfSight = range.isEmpty()
                    && (Uno.maybe(XFootnote.class, change.start().getText()).isPresent()
                            || Uno.maybe(XTextFrame.class, change.start().getText())
                                    .isPresent());
            String text = outOfSight
                    ? ""
                    : Cursors.inOneText(change.start(), change.end())
                            ? shown.of(change.extent())
                            : acrossCells(change, document, shown);
            // A deletion can lie over someone else's insertion.
            if (Uno.get(redline, "RedlineSuccessorData") instanceof PropertyValue[] beneath) {
                Map<String, Object> values =
                        Stream.of(beneath).collect(Collectors.toMap(it -> it.Name, it -> it.Value, (a, b) -> a));
                found.add(of(change.id(), name -> values.getOrDefault(name, ""), text, range, false, true));
            }
            found.add(
                    of(change.id(), name -> Uno.get(redline, name), text, range, Authorship.isDeckles(redline), false));
        }
        found.sort(Comparator.comparingInt(it -> it.range().map(Range::start).orElse(Integer.MAX_VALUE)));
        return found;
    }

    /** Writer's own id for the change, or for the one that lies over it. */
    public static String idOf(Redline change) {
        return change.key().substring(0, change.key().indexOf(' '));
    }

    private static Redline of(
            String id,
            Function<String, Object> property,
            String text,
            Optional<Range> range,
            boolean isDeckles,
            boolean isBeneath) {
        Redline.Type type = switch (String.valueOf(property.apply("RedlineType"))) {
            case "Insert" -> Redline.Type.INSERTION;
            case "Delete" -> Redline.Type.DELETION;
            default -> Redline.Type.FORMATTING;
        };
        String author = String.valueOf(property.apply("RedlineAuthor"));
        String date = Dates.iso(property.apply("RedlineDateTime"));
        // Writer uses an id again once its change has gone.
        return new Redline(
                id + " " + Digest.of(author + date + type + text),
                author,
                date,
                type,
                text,
                range,
                isDeckles,
                isBeneath);
    }

    /** No cursor covers such a change, so only its first and last paragraphs are given. */
    private static String acrossCells(TrackedChange change, XTextDocument document, ShownText shown) {
        XTextCursor at = Cursors.at(change.start(), document).orElse(change.start());
        XParagraphCursor rest = Uno.as(XParagraphCursor.class, Cursors.over(at));
        rest.gotoEndOfParagraph(true);
        XParagraphCursor head = Uno.as(XParagraphCursor.class, Cursors.over(change.end()));
        head.gotoStartOfParagraph(true);
        return shown.of(rest) + "\n…\n" + shown.of(head);
    }
}
