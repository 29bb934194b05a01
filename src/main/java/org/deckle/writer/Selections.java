package org.deckle.writer;

import com.sun.star.lang.XServiceInfo;
import com.sun.star.text.XTextContent;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import com.sun.star.text.XTextTable;
import com.sun.star.text.XTextTableCursor;
import com.sun.star.text.XTextViewCursor;
import com.sun.star.text.XTextViewCursorSupplier;
import com.sun.star.view.XSelectionSupplier;
import java.util.List;
import java.util.Optional;
import org.deckle.document.Range;

/** Reads what the user has selected. */
final class Selections {
    private Selections() {}

    /** Just after an Undo, Writer can give a selected image as a text frame, and cannot save while that is held. */
    static Object raw(XSelectionSupplier view) {
        Object selection = Uno.call(view::getSelection);
        if (Uno.maybe(XTextContent.class, selection).isPresent()) {
            Handles.noteFragile();
        }
        return selection;
    }

    /** Empty if a picture or a frame is selected, or the cursor is in a comment. Of several ranges, the first counts. */
    static Optional<Range> of(XTextDocument document, OffsetService offsets) {
        Optional<Object> selection = Uno.maybe(XSelectionSupplier.class, document.getCurrentController())
                .map(Selections::raw);
        Optional<XTextTableCursor> cells = selection.flatMap(it -> Uno.maybe(XTextTableCursor.class, it));
        if (cells.isPresent()) {
            XTextViewCursor cursor = Uno.as(XTextViewCursorSupplier.class, document.getCurrentController())
                    .getViewCursor();
            String[] names = cells.get().getRangeName().split(":", -1);
            return offsets.rangeOf(
                    Uno.as(XTextTable.class, Uno.get(cursor, "TextTable")), names[0], names[names.length - 1]);
        }
        List<Range> ranges = selection
                .flatMap(it -> Uno.maybe(XServiceInfo.class, it))
                .filter(it -> it.supportsService("com.sun.star.text.TextRanges"))
                .map(Uno::indexed)
                .orElse(List.of())
                .stream()
                .map(it -> Uno.as(XTextRange.class, it))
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
}
