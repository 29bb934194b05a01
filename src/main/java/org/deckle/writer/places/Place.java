package org.deckle.writer.places;

import com.sun.star.drawing.XShape;
import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.deckle.writer.preserve.Paragraphs;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;
import org.jspecify.annotations.Nullable;

/** A range, a paragraph or a drawing, which follows its text through edits. */
public final class Place {
    /** Null once it is known to be gone. */
    private @Nullable Object target;
    /** Stands in for a cursor that covers nothing, which an insertion can push out of its paragraph. */
    private @Nullable Object paragraph;

    private @Nullable Landmark landmark;

    private Place(@Nullable Object target, @Nullable Object paragraph) {
        this.target = target;
        this.paragraph = paragraph;
    }

    public static Place of(XTextRange range) {
        return new Place(Cursors.over(range), null);
    }

    /** After a split, it covers both halves. */
    public static Place ofParagraph(Object paragraph) {
        XTextRange whole = Uno.as(XTextRange.class, paragraph);
        return new Place(Cursors.between(whole.getStart(), whole.getEnd()), paragraph);
    }

    /** The end of the paragraph that ends at a place. It is all that an empty one has for a journal's entry to last by. */
    public static Place ofEnd(XTextRange place) {
        XTextCursor end = Cursors.over(place);
        Cursors.tryNext(end, true);
        return of(end);
    }

    public static Place ofDrawing(XText drawing) {
        return new Place(drawing, null);
    }

    public static Place nowhere() {
        return new Place(null, null);
    }

    /** For when Writer has taken the text out and put it back, which a cursor does not follow. */
    public void moveTo(Place found) {
        target = found.target;
        paragraph = found.paragraph;
    }

    /** Notes where it is, unless its words have gone, which Undo may yet bring back. */
    public void noteLandmark() {
        range().filter(it -> !it.isCollapsed() || landmark == null || !landmark.hasWords())
                .ifPresent(it -> landmark = Landmark.of(it));
    }

    /** Goes back to its landmark if that text is there as it was. Undo and Redo bring text back, but not the cursors in it. */
    public void recover(Supplier<Addresses> document) {
        Landmark was = landmark;
        Optional<XTextCursor> now = range();
        if (was != null && now.map(Landmark::of).filter(was::isAt).isEmpty()) {
            was.find(
                            document.get(),
                            isParagraph() ? Addresses.Type.PARAGRAPH : Addresses.Type.RANGE,
                            now.filter(it -> !it.isCollapsed()).isEmpty())
                    .ifPresent(this::moveTo);
        }
    }

    public boolean isParagraph() {
        return paragraph != null;
    }

    /** Empty if it has gone from the document, and for a drawing. */
    public Optional<XTextCursor> range() {
        Optional<XTextCursor> cursor = Uno.maybe(XTextCursor.class, target).filter(Cursors::isInDocument);
        if (paragraph == null || cursor.filter(it -> !it.isCollapsed()).isPresent()) {
            return cursor;
        }
        // One in a cell that Undo has brought back still names the deleted cell, so only the cursor can vouch for it.
        return Optional.of(Uno.as(XTextRange.class, paragraph))
                .filter(whole -> Cursors.isInDocument(whole)
                        || cursor.filter(it -> Uno.same(Cursors.paragraph(it), whole))
                                .isPresent())
                .map(whole -> Cursors.between(whole.getStart(), whole.getEnd()));
    }

    /** The range, unless nothing is left of it. */
    public Optional<XTextCursor> words() {
        return range().filter(it -> !it.isCollapsed());
    }

    public List<Object> paragraphs() {
        return range().map(it -> Paragraphs.between(it.getStart(), it.getEnd())).orElse(List.of());
    }

    public Optional<XText> drawing() {
        return Uno.maybe(XShape.class, target).map(shape -> Uno.as(XText.class, shape));
    }
}
