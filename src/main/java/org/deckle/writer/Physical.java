package org.deckle.writer;

import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import org.deckle.document.Line;

/**
 * A paragraph as Writer has it, with what is needed to read it again by itself.
 *
 * @param text the body, cell or other text that holds it
 * @param floats the objects anchored to it as a whole
 * @param drawn whether it is the text of a drawing, which Writer neither tracks nor undoes
 */
record Physical(
        Object paragraph,
        XText text,
        Context entry,
        Context exit,
        List<Object> floats,
        Line line,
        boolean hasDeletion,
        boolean drawn) {
    PortionReader read(Identities identities) {
        return new PortionReader(identities, paragraph, line.key(), entry, floats);
    }

    XTextCursor start() {
        return text.createTextCursorByRange(Uno.as(XTextRange.class, paragraph).getStart());
    }

    XTextCursor end() {
        return text.createTextCursorByRange(Uno.as(XTextRange.class, paragraph).getEnd());
    }
}
