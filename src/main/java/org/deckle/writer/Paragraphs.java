package org.deckle.writer;

import com.sun.star.lang.XComponent;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.Optional;

/** Removes whole paragraphs. */
final class Paragraphs {
    private Paragraphs() {}

    /**
     * Removes a paragraph and hands its page break to the next. Deleting it as a range would instead give the next one
     * its break or lack of one, and turn that one's own character formatting into spans.
     */
    static void remove(Object paragraph) {
        if (Roles.startsPage(paragraph)) {
            next(paragraph).filter(next -> !Roles.startsPage(next)).ifPresent(next -> {
                if (Uno.string(paragraph, "PageDescName").isEmpty()) {
                    Uno.set(next, "BreakType", Uno.get(paragraph, "BreakType"));
                    return;
                }
                Uno.set(next, "PageDescName", Uno.get(paragraph, "PageDescName"));
                if (Uno.get(paragraph, "PageNumberOffset") instanceof Short number) {
                    Uno.set(next, "PageNumberOffset", number);
                }
            });
        }
        Uno.as(XComponent.class, paragraph).dispose();
    }

    static Optional<Object> next(Object paragraph) {
        XTextCursor cursor = Cursors.endOf(Uno.as(XTextRange.class, paragraph).getEnd());
        return cursor.goRight((short) 1, false) ? Optional.of(Cursors.paragraph(cursor)) : Optional.empty();
    }
}
