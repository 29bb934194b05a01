package org.deckle.writer.read;

import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Range;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.index.ShownText;
import org.deckle.writer.uno.Comments;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Dates;
import org.deckle.writer.uno.Uno;

/** A document's comments as threads, in reading order. It holds Writer's objects, so it serves one call. */
public final class CommentThreads {
    public static final String PARENT = "ParentName";

    /** {@code end} is just after the character that stands for the comment, and absent where Writer gives none. */
    public record Found(String key, Object field, Optional<XTextCursor> end, Optional<Range> range) {}

    private final List<List<Found>> threads = new ArrayList<>();

    public CommentThreads(XTextDocument document, OffsetService offsets) {
        Map<String, Integer> seen = new HashMap<>();
        List<Found> all = new ArrayList<>();
        var shown = new ShownText();
        for (Object field : Comments.all(document)) {
            Optional<XTextRange> anchor = Optional.ofNullable(Uno.anchor(field));
            Optional<XTextCursor> end = anchor.flatMap(it -> Cursors.at(it.getEnd(), document));
            Optional<Range> range = end.flatMap(to -> offsets.rangeOf(
                            anchor.flatMap(it -> Cursors.at(it.getStart(), document))
                                    .orElse(to),
                            to)
                    .filter(it -> !shown.hidesCharacterBefore(
                            to, !offsets.snapshot().paragraphAt(it.end()).text().isEmpty())));
            all.add(new Found(signature(field), field, end, range));
        }
        all.sort(CommentThreads::compare);
        all.replaceAll(it -> new Found(it.key + " " + seen.merge(it.key, 1, Integer::sum), it.field, it.end, it.range));
        Map<String, List<Found>> byName = new HashMap<>();
        List<Found> previous = List.of();
        for (Found found : all) {
            List<Found> thread = byName.get(parent(found));
            if (thread == null && !previous.isEmpty() && follows(found, previous.get(previous.size() - 1))) {
                thread = previous;
            } else if (thread == null) {
                thread = new ArrayList<>();
                threads.add(thread);
            }
            thread.add(found);
            if (!Comments.name(found.field).isEmpty()) {
                byName.put(Comments.name(found.field), thread);
            }
            previous = thread;
        }
    }

    public List<Comment> comments() {
        return threads.stream()
                .map(thread -> comment(
                        thread.get(0),
                        thread.stream()
                                .skip(1)
                                .map(it -> comment(it, List.of()))
                                .toList()))
                .toList();
    }

    public List<Found> thread(String key) {
        return threads.stream()
                .filter(thread -> thread.get(0).key.equals(key))
                .findFirst()
                .orElseThrow(Refusal::overtaken);
    }

    /** Many comments have no name. */
    public static String signature(Object field) {
        return String.join(
                "\n",
                Comments.name(field),
                Uno.string(field, "Author"),
                Dates.iso(Uno.get(field, "DateTimeValue")),
                Uno.string(field, "Content"));
    }

    private static Comment comment(Found found, List<Comment> replies) {
        Object field = found.field;
        return new Comment(
                found.key,
                Uno.string(field, "Author"),
                Dates.iso(Uno.get(field, "DateTimeValue")),
                Uno.string(field, "Content").replace("\r\n", "\n"),
                Uno.flag(field, "Resolved"),
                found.range,
                replies);
    }

    private static String parent(Found found) {
        return Uno.has(found.field, PARENT) ? Uno.string(found.field, PARENT) : "";
    }

    /** Before a reply could name its parent, it was a comment that stands directly after another. */
    private static boolean follows(Found later, Found earlier) {
        if (later.end.isEmpty()
                || earlier.end.isEmpty()
                || (Uno.has(later.field, PARENT)
                        && later.range.filter(Range::isEmpty).isEmpty())) {
            return false;
        }
        XTextCursor before = Cursors.over(later.end.get());
        return Cursors.tryPrevious(before, false) && Cursors.isSame(before, earlier.end.get());
    }

    private static int compare(Found a, Found b) {
        int byOffset = Integer.compare(
                a.range.map(Range::end).orElse(Integer.MAX_VALUE),
                b.range.map(Range::end).orElse(Integer.MAX_VALUE));
        if (byOffset != 0 || a.range.isEmpty() || !Cursors.inOneText(a.end.orElseThrow(), b.end.orElseThrow())) {
            return byOffset;
        }
        return Cursors.isBefore(a.end.get(), b.end.get()) ? -1 : Cursors.isBefore(b.end.get(), a.end.get()) ? 1 : 0;
    }
}
