package org.deckle.writer.review;

import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.places.Place;
import org.deckle.writer.preserve.Bookmarks;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/**
 * A table that Deckle has added among new paragraphs. The paragraph end at the table cannot be tracked, so rejecting
 * leaves one paragraph too many.
 *
 * @param cell its first paragraph
 * @param spare the paragraph beside it that holds only new text
 */
record NewTable(Object cell, Object spare) {
    /**
     * The names of the tables that came with such a paragraph. An old empty one that has been written in looks the same, so
     * only the journal can tell.
     *
     * @param spare the journal's places for them, and in those tables
     */
    static Set<String> withSpare(List<TrackedChange> own, List<Place> spare) {
        List<XTextCursor> places =
                spare.stream().flatMap(it -> it.range().stream()).toList();
        Stream<XTextCursor> runs = places.isEmpty()
                ? Stream.empty()
                : wholeRuns(own)
                        .map(TrackedChange::extent)
                        .filter(run -> places.stream().anyMatch(it -> Cursors.touch(it, run)));
        return Stream.concat(
                        Stream.concat(places.stream(), runs)
                                .flatMap(it -> tablesBeside(Cursors.startOf(it), Cursors.endOf(it))),
                        places.stream().flatMap(it -> Uno.maybe(XTextTable.class, Uno.get(it, "TextTable")).stream()))
                .map(Uno::name)
                .collect(Collectors.toSet());
    }

    static List<NewTable> among(List<TrackedChange> own, Set<String> withSpare) {
        Set<String> left = new HashSet<>(withSpare);
        return wholeRuns(own)
                .flatMap(run -> tablesBeside(run.start(), run.end())
                        .filter(table -> hasOnlyNewRows(table) && left.remove(Uno.name(table)))
                        .findFirst()
                        .map(table -> new NewTable(
                                Uno.iterator(table.getCellByName(table.getCellNames()[0]))
                                        .next(),
                                Cursors.paragraph(run.start())))
                        .stream())
                .toList();
    }

    /** The insertions that reach from the start of a paragraph to the end of one. */
    private static Stream<TrackedChange> wholeRuns(List<TrackedChange> own) {
        return TrackedChange.joined(
                        own.stream().filter(change -> change.goesOn(false)).toList())
                .stream()
                .filter(run -> Cursors.inOneText(run.start(), run.end())
                        && Uno.as(XParagraphCursor.class, run.start()).isStartOfParagraph()
                        && Uno.as(XParagraphCursor.class, run.end()).isEndOfParagraph());
    }

    /** Comes after the rejecting. A place in the journal that is in the paragraph beside it must not take that one too. */
    void clearUp(List<Place> noted, Bookmarks bookmarks, SelectionScope window) {
        if (!isInDocument(cell)
                && isInDocument(spare)
                && isEmpty(spare)
                && beside().findAny().isPresent()) {
            noted.stream().filter(this::isEmptyBeside).forEach(place -> place.moveTo(Place.nowhere()));
            Paragraphs.remove(spare, bookmarks, window);
        }
    }

    private boolean isEmptyBeside(Place place) {
        return place.paragraphs().stream().anyMatch(own -> isEmpty(own) && beside().anyMatch(it -> Uno.same(own, it)));
    }

    private static boolean isEmpty(Object paragraph) {
        return Uno.as(XTextRange.class, paragraph).getString().isEmpty();
    }

    private Stream<Object> beside() {
        return Stream.concat(Paragraphs.justBefore(spare).stream(), Paragraphs.justAfter(spare).stream());
    }

    private static boolean isInDocument(Object paragraph) {
        return Cursors.isInDocument(Uno.as(XTextRange.class, paragraph));
    }

    private static boolean hasOnlyNewRows(XTextTable table) {
        return Uno.indexed(table.getRows()).stream().noneMatch(row -> Uno.flag(row, "HasTextChangesOnly"));
    }

    private static Stream<XTextTable> tablesBeside(XTextCursor start, XTextCursor end) {
        return Stream.concat(tableBeside(start, false).stream(), tableBeside(end, true).stream());
    }

    /** A cursor steps over a table, so the table is found among all that one step covers. */
    private static Optional<XTextTable> tableBeside(XTextCursor edge, boolean after) {
        XTextCursor step = Cursors.over(edge);
        if (!(after ? Cursors.tryNext(step, false) : Cursors.tryPrevious(step, false))
                || !Cursors.inOneText(edge, step)) {
            return Optional.empty();
        }
        return Uno.elements(Cursors.between(edge, step)).stream()
                .flatMap(it -> Uno.maybe(XTextTable.class, it).stream())
                .findFirst();
    }
}
