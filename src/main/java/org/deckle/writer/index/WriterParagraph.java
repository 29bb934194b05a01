package org.deckle.writer.index;

import com.sun.star.text.XText;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.Unshown;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.document.snapshot.ParagraphContent;
import org.deckle.writer.uno.Identities;
import org.deckle.writer.uno.Uno;

/**
 * A paragraph as Writer has it, with what is needed to read it again by itself.
 *
 * @param text the body, cell or other text that holds it
 * @param floats the objects anchored to it as a whole
 * @param drawn whether it is the text of a drawing, which Writer neither tracks nor undoes
 * @param raw its text as Writer gives it, with what is hidden or deleted
 */
public record WriterParagraph(
        Object paragraph,
        XText text,
        OpenRanges entry,
        OpenRanges exit,
        List<Object> floats,
        ParagraphContent content,
        boolean hasDeletion,
        boolean drawn,
        String raw,
        Traces traces) {
    /**
     * What helps to tell later whether the paragraph has changed.
     *
     * @param marks how many of its portions stand for a note, field, comment, mark or drawing
     * @param changes how many tracked changes start in it
     * @param opaque whether it holds something that can change while its text and its properties stay the same
     */
    record Traces(ParagraphStamp stamp, int marks, int changes, boolean opaque, Unshown.InParagraph unshown) {}

    private static final Unshown.InParagraph NOTHING = new Unshown.InParagraph(0, Set.of(), Set.of(), "");

    /** A paragraph of which only the place is known yet. Its line has no text. */
    static WriterParagraph unread(
            Object paragraph,
            XText text,
            OpenRanges entry,
            List<Object> floats,
            ParagraphContent line,
            boolean drawn,
            ParagraphStamp stamp) {
        return new WriterParagraph(
                paragraph, text, entry, entry, floats, line, false, drawn, "", new Traces(stamp, 0, 0, false, NOTHING));
    }

    public PortionReader read(Identities identities) {
        return new PortionReader(identities, paragraph, content.key(), entry, floats);
    }

    /** Whether two readings found the same. */
    boolean isLike(WriterParagraph other) {
        return content.equals(other.content)
                && raw.equals(other.raw)
                && entry.equals(other.entry)
                && exit.equals(other.exit)
                && hasDeletion == other.hasDeletion
                && traces.equals(other.traces);
    }

    /** The same paragraph in the same place, with the text that it has now. */
    WriterParagraph reread(Identities identities) {
        PortionReader reader = read(identities);

        var atoms = new StringBuilder();
        List<InlineObject> items = new ArrayList<>();
        boolean conceals = false;
        boolean deletion = entry.isDeleted();
        boolean plain = entry.fields().isEmpty();
        int marks = 0;
        boolean opaque = reader.hidesText() || !entry.changes().isEmpty();
        for (Portion piece : reader.portions()) {
            marks += piece.subject() == null ? 0 : 1;
            opaque |= piece.type() == Portion.Type.EDGE || (piece.item() != null && !showsInText(piece.item()));
            atoms.append(piece.atoms());
            if (piece.item() != null) {
                items.add(piece.item());
            }
            conceals |= piece.atoms().isEmpty();
            deletion |= piece.context().isDeleted();
            plain &= piece.type() == Portion.Type.TEXT;
        }
        ParagraphContent.Placement was = content.placement();
        ParagraphContent now = ParagraphContent.of(
                content.key(),
                atoms.toString(),
                items,
                content.role(),
                new ParagraphContent.Placement(
                        was.lock(), was.section(), was.startsPage(), conceals, reader.isBold(), reader.size()));
        return new WriterParagraph(
                paragraph,
                text,
                entry,
                reader.exit(),
                floats,
                now,
                deletion,
                drawn,
                plain ? now.text() : Uno.as(XTextRange.class, paragraph).getString(),
                new Traces(traces.stamp, marks, reader.changesStarted(), opaque, reader.unshown()));
    }

    private static boolean showsInText(InlineObject object) {
        return switch (object.type()) {
            case NOTE, FIELD, CITATION -> true;
            case IMAGE, FORMULA, CONTROL, FRAME, DRAWING -> false;
        };
    }

    Optional<Unshown.InParagraph> unshownAt(int index) {
        Unshown.InParagraph own = traces.unshown;
        return own.equals(NOTHING)
                ? Optional.empty()
                : Optional.of(new Unshown.InParagraph(index, own.authors(), own.links(), own.deleted()));
    }

    public boolean hasLink() {
        return !traces.unshown.links().isEmpty();
    }

    /** Whether a tracked change covers only a part of it. A deletion of all of it, or one that ends at its start, does not. */
    public boolean isPartlyChanged() {
        boolean whollyDeleted = !raw.isEmpty()
                && content.atoms().isEmpty()
                && exit.isDeleted()
                && traces.changes == (entry.isDeleted() ? 0 : 1);
        boolean followsDeletion = entry.isDeleted()
                && traces.changes == 0
                && exit.changes().isEmpty()
                && traces.unshown.deleted().isEmpty();
        return (traces.changes > 0 || !entry.changes().isEmpty()) && !whollyDeleted && !followsDeletion;
    }

    public XTextCursor start() {
        return text.createTextCursorByRange(Uno.as(XTextRange.class, paragraph).getStart());
    }

    public XTextCursor end() {
        return text.createTextCursorByRange(Uno.as(XTextRange.class, paragraph).getEnd());
    }
}
