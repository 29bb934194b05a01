package org.deckle.writer;

import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.deckle.document.Line;

/**
 * A paragraph as Writer has it, with what is needed to read it again by itself.
 *
 * @param text the body, cell or other text that holds it
 * @param floats the objects anchored to it as a whole
 * @param drawn whether it is the text of a drawing, which Writer neither tracks nor undoes
 * @param raw its text as Writer gives it, with what is hidden or deleted
 */
record Physical(
        Object paragraph,
        XText text,
        Context entry,
        Context exit,
        List<Object> floats,
        Line line,
        boolean hasDeletion,
        boolean drawn,
        String raw) {
    /** A paragraph of which only the place is known yet. Its line has no text. */
    static Physical unread(Object paragraph, XText text, Context entry, List<Object> floats, Line line, boolean drawn) {
        return new Physical(paragraph, text, entry, entry, floats, line, false, drawn, "");
    }

    PortionReader read(Identities identities) {
        return new PortionReader(identities, paragraph, line.key(), entry, floats);
    }

    /** The same paragraph in the same place, with the text that it has now. */
    Physical reread(Identities identities) {
        PortionReader reader = read(identities);
        List<Piece> pieces = reader.pieces();
        Line.Setting was = line.setting();
        Line now = Line.of(
                line.key(),
                pieces.stream().map(Piece::atoms).collect(Collectors.joining()),
                pieces.stream().map(Piece::item).filter(Objects::nonNull).toList(),
                line.role(),
                new Line.Setting(
                        was.lock(),
                        was.section(),
                        was.startsPage(),
                        pieces.stream().anyMatch(piece -> piece.atoms().isEmpty()),
                        reader.isBold(),
                        reader.size()));
        boolean deletion = entry.isDeleted()
                || pieces.stream().anyMatch(piece -> piece.context().isDeleted());
        boolean plain = entry.fields().isEmpty() && pieces.stream().allMatch(piece -> piece.type() == Piece.Type.TEXT);
        return new Physical(
                paragraph,
                text,
                entry,
                reader.exit(),
                floats,
                now,
                deletion,
                drawn,
                plain ? now.text() : Uno.as(XTextRange.class, paragraph).getString());
    }

    XTextCursor start() {
        return text.createTextCursorByRange(Uno.as(XTextRange.class, paragraph).getStart());
    }

    XTextCursor end() {
        return text.createTextCursorByRange(Uno.as(XTextRange.class, paragraph).getEnd());
    }
}
