package org.deckle.writer.review;

import com.sun.star.drawing.XShape;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.writer.context.Journal;
import org.deckle.writer.history.Authorship;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.journal.Entry;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** What the user steps over and decides on as one change. */
public sealed interface Suggestion {
    /** What to select in order to show it. */
    Object selection();

    Optional<XTextRange> start();

    /** Whether a range has text or an edge in common with it. */
    boolean touches(XTextRange range);

    /** Deckle's pending changes under an author: tracked ones in Writer's order, and untracked ones among them. */
    static List<Suggestion> all(XTextDocument document, String author) {
        List<List<TrackedChange>> runs = new ArrayList<>();
        for (Object redline : Redlines.of(document)) {
            if (Authorship.isDeckles(redline, author)) {
                TrackedChange change = TrackedChange.of(redline);
                List<TrackedChange> run = runs.isEmpty() ? List.of() : runs.get(runs.size() - 1);
                if (run.isEmpty() || !continues(run.get(run.size() - 1), change)) {
                    runs.add(new ArrayList<>());
                }
                runs.get(runs.size() - 1).add(change);
                ProxyRelease.notePortions(2);
            }
        }
        Journal journal = Journal.of(document);
        journal.standing(author, Entry.Kind.JOINING)
                .forEach(move -> move.place().range().ifPresent(way -> join(runs, way)));
        List<Suggestion> all = new ArrayList<>();
        all.addAll(TrackedMoves.join(runs));
        for (Entry entry : journal.standing(author, Entry.Kind.SEPARATE)) {
            Suggestion untracked = new Untracked(entry, document);
            all.add(
                    untracked
                            .start()
                            .map(start -> firstFrom(all, start, document))
                            .orElse(all.size()),
                    untracked);
        }
        return all;
    }

    /** The index of the first that starts at or after a place, or else the size. */
    static int firstFrom(List<Suggestion> all, XTextRange place, XTextDocument document) {
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i)
                        .start()
                        .filter(start -> Cursors.isAtOrAfter(start, place, document))
                        .isPresent())
                .findFirst()
                .orElse(all.size());
    }

    private static void join(List<List<TrackedChange>> runs, XTextRange place) {
        for (int i = runs.size() - 1; i > 0; i--) {
            if (new Tracked(runs.get(i)).touches(place) && new Tracked(runs.get(i - 1)).touches(place)) {
                runs.get(i - 1).addAll(runs.remove(i));
            }
        }
    }

    private static boolean continues(TrackedChange earlier, TrackedChange later) {
        return Cursors.isSame(earlier.end(), later.start()) || TrackedRow.areNeighbours(earlier.end(), later.start());
    }

    /**
     * Tracked changes with no other text between them, such as the two halves of a replaced word, or both halves of a
     * move.
     *
     * @param adjoining how many of the parts, from the first, have no other text between them
     */
    record Tracked(List<TrackedChange> parts, int adjoining) implements Suggestion {
        Tracked(List<TrackedChange> parts) {
            this(parts, parts.size());
        }

        @Override
        public Object selection() {
            XTextCursor start = parts.get(0).start();
            XTextCursor end = parts.get(adjoining - 1).end();
            return Cursors.inOneText(start, end)
                    ? Cursors.between(start, end)
                    : parts.get(0).extent();
        }

        @Override
        public Optional<XTextRange> start() {
            return Optional.of(parts.get(0).start());
        }

        @Override
        public boolean touches(XTextRange range) {
            return parts.stream().anyMatch(part -> Cursors.touch(part.extent(), range));
        }
    }

    /** A change that Writer does not track, such as that of a paragraph's style. One to the pages can outlast its place. */
    record Untracked(Entry entry, XTextDocument document) implements Suggestion {
        @Override
        public Object selection() {
            return entry.places()
                    .flatMap(place -> Stream.<Object>concat(place.drawing().stream(), place.range().stream()))
                    .findFirst()
                    .orElseGet(() -> document.getText().createTextCursor());
        }

        @Override
        public Optional<XTextRange> start() {
            Object selection = selection();
            return Uno.maybe(XShape.class, selection).isPresent()
                    ? Uno.maybe(XTextContent.class, selection)
                            .map(XTextContent::getAnchor)
                            .map(XTextRange::getStart)
                    : Optional.of(Uno.as(XTextRange.class, selection).getStart());
        }

        @Override
        public boolean touches(XTextRange range) {
            return selection() instanceof XTextCursor place
                    && entry.place().drawing().isEmpty()
                    && Cursors.touch(place, range);
        }
    }
}
