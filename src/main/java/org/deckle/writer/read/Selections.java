package org.deckle.writer.read;

import com.sun.star.container.XIndexAccess;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTableCursor;
import com.sun.star.view.XSelectionSupplier;
import java.util.List;
import java.util.Optional;
import org.deckle.document.snapshot.Range;
import org.deckle.writer.history.Redlines;
import org.deckle.writer.history.TrackedChange;
import org.deckle.writer.index.OffsetService;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.SelectedCells;
import org.deckle.writer.uno.SelectionScope;
import org.deckle.writer.uno.Uno;

/** Reads what the user has selected. */
public final class Selections {
    /** With more tracked changes than this, looking through them would delay the user. */
    private static final int MOST_CHANGES = 300;

    /** Undo and Find All can select hundreds, and placing each one takes a reading of its paragraph. */
    private static final int MOST_RANGES = 8;

    private Selections() {}

    /** Empty if a picture or a frame is selected, or the cursor is in a comment. Of several ranges, the first counts. */
    public static Optional<Range> of(XTextDocument document, OffsetService offsets) {
        Optional<Object> selection = Uno.maybe(XSelectionSupplier.class, document.getCurrentController())
                .map(SelectionScope::selectionOf);
        Optional<XTextTableCursor> cells = selection.flatMap(it -> Uno.maybe(XTextTableCursor.class, it));
        if (cells.isPresent()) {
            return SelectedCells.of(cells.get(), document.getCurrentController())
                    .flatMap(selected -> {
                        String[] names = selected.name().split(":", -1);
                        return offsets.rangeOf(selected.table(), names[0], names[names.length - 1]);
                    });
        }
        List<Range> ranges = candidates(selection).stream()
                .flatMap(range -> offsets
                        .offsetOf(range.getStart())
                        .flatMap(start -> offsets.offsetOf(range.getEnd())
                                .map(end -> new Range(Math.min(start, end), Math.max(start, end))))
                        .stream())
                .toList();
        return ranges.stream()
                .filter(range -> !range.isEmpty())
                .findFirst()
                .or(() -> ranges.stream().findFirst());
    }

    /** The same choice as {@link #of}. */
    public static Selected glance(XTextDocument document) {
        Optional<Object> selection = Uno.maybe(XSelectionSupplier.class, document.getCurrentController())
                .map(SelectionScope::selectionOf);
        return selection
                .flatMap(it -> Uno.maybe(XTextTableCursor.class, it))
                .flatMap(cells -> SelectedCells.of(cells, document.getCurrentController()))
                .<Selected>map(cells -> new Selected.Cells(cells.name()))
                .or(() -> candidates(selection).stream()
                        .map(range -> withoutDeletions(range, document))
                        .filter(text -> !text.isEmpty())
                        .findFirst()
                        .map(Selected.Text::new))
                .orElseGet(Selected.Nothing::new);
    }

    /** The first few ranges that cover something, or else the first cursor. */
    private static List<XTextRange> candidates(Optional<Object> selection) {
        List<XTextRange> all = selection.map(Selections::ranges).orElse(List.of());
        List<XTextRange> covering = all.stream()
                .filter(range -> all.size() == 1 || !Cursors.isSame(range.getStart(), range.getEnd()))
                .limit(MOST_RANGES)
                .toList();
        return covering.isEmpty() ? all.stream().limit(1).toList() : covering;
    }

    private static String withoutDeletions(XTextRange range, XTextDocument document) {
        String whole = range.getString();
        if (whole.isEmpty()
                || Redlines.count(document) > MOST_CHANGES
                || !Cursors.inOneText(range.getStart(), range.getEnd())) {
            return whole;
        }
        var text = new StringBuilder();
        XTextRange from = range.getStart();
        for (Object redline : Redlines.of(document)) {
            if (Uno.string(redline, "RedlineType").equals("Delete")) {
                TrackedChange deletion = TrackedChange.of(redline);
                if (Cursors.touch(deletion.extent(), range) && Cursors.inOneText(from, deletion.end())) {
                    text.append(textBetween(from, deletion.start()));
                    from = deletion.end();
                }
            }
        }
        return text + textBetween(from, range.getEnd());
    }

    private static String textBetween(XTextRange from, XTextRange to) {
        return Cursors.isBefore(from, to) ? Cursors.between(from, to).getString() : "";
    }

    /** Empty unless the selection is text or a cursor in text. */
    public static List<XTextRange> ranges(Object selection) {
        return Optional.of(selection).filter(SelectionScope::isText).map(Uno::indexed).orElse(List.of()).stream()
                .map(it -> Uno.as(XTextRange.class, it))
                .toList();
    }

    /** Whether a selection of drawings includes this one. */
    public static boolean holds(Object selection, Object drawing) {
        return Uno.maybe(XIndexAccess.class, selection).map(Uno::indexed).orElse(List.of()).stream()
                .anyMatch(selected -> Uno.same(selected, drawing));
    }
}
