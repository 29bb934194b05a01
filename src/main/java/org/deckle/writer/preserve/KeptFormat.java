package org.deckle.writer.preserve;

import com.sun.star.text.XParagraphCursor;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextDocument;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Optional;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/**
 * A paragraph's format. On 7.4 and 25.2, undoing a join, a split or a change of style can leave it with another style,
 * list or level.
 *
 * @param ends a cursor at each, since a join takes one of them to the neighbour
 */
public record KeptFormat(List<XTextCursor> ends, String text, ParagraphFormat format) {
    private static final int FARTHEST = 50;

    /** Comes before the paragraphs are changed. */
    public static void throughUndo(XTextDocument document, List<Object> paragraphs) {
        List<KeptFormat> places = paragraphs.stream().map(KeptFormat::of).toList();

        if (!places.isEmpty()) {
            UndoSteps.add(document, () -> places.forEach(KeptFormat::restore), () -> {});
        }
    }

    private static KeptFormat of(Object paragraph) {
        XTextRange whole = Uno.as(XTextRange.class, paragraph);
        return new KeptFormat(
                List.of(Cursors.over(whole.getEnd()), Cursors.over(whole.getStart())),
                whole.getString(),
                ParagraphFormat.of(paragraph));
    }

    private void restore() {
        find().ifPresent(format::mendAfterUndo);
    }

    /** A cursor dies if a Redo has made its cell or note anew, and stays behind if a review took its paragraph out. */
    private Optional<Object> find() {
        List<XTextCursor> alive = ends.stream().filter(Cursors::isInDocument).toList();
        return alive.stream()
                .map(Cursors::paragraph)
                .filter(this::isIn)
                .findFirst()
                .or(() -> alive.stream()
                        .filter(end -> !text.isEmpty())
                        .findFirst()
                        .flatMap(this::findNear));
    }

    private Optional<Object> findNear(XTextCursor place) {
        XParagraphCursor before = Uno.as(XParagraphCursor.class, Cursors.over(place));
        XParagraphCursor after = Uno.as(XParagraphCursor.class, Cursors.over(place));
        for (int distance = 0; distance < FARTHEST; distance++) {
            if (before.gotoPreviousParagraph(false) && isIn(Cursors.paragraph(before))) {
                return Optional.of(Cursors.paragraph(before));
            }
            if (after.gotoNextParagraph(false) && isIn(Cursors.paragraph(after))) {
                return Optional.of(Cursors.paragraph(after));
            }
        }
        return Optional.empty();
    }

    /** Empty paragraphs are told apart by their styles. */
    private boolean isIn(Object paragraph) {
        return Uno.as(XTextRange.class, paragraph).getString().equals(text)
                && (!text.isEmpty() || Uno.string(paragraph, "ParaStyleName").equals(format.style()));
    }
}
