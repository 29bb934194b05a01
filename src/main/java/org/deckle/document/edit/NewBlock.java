package org.deckle.document.edit;

import java.util.List;
import org.deckle.document.snapshot.Paragraph;
import org.jspecify.annotations.Nullable;

/** A block that an edit adds. */
public sealed interface NewBlock {
    record Text(ParagraphSpec shape, List<NewInline> content) implements NewBlock {
        /** A paragraph that comes here with all that it holds. Another edit deletes it where it was. */
        public static Text moved(Paragraph paragraph) {
            return moved(paragraph, paragraph);
        }

        /** The same, in the format of another. */
        public static Text moved(Paragraph paragraph, Paragraph like) {
            int atoms = paragraph.content().atomCount();
            return new Text(
                    new ParagraphSpec(like.role().kind(), like.role().level(), like.index(), 0, 1),
                    atoms == 0 && !paragraph.content().placement().conceals()
                            ? List.of()
                            : List.of(new NewInline.Moved(paragraph.index(), 0, atoms)));
        }
    }

    /**
     * A table whose rows all have the same number of cells.
     *
     * @param like the table whose look it takes, or null
     * @param isCopy whether it takes that one's look cell for cell, and its widths
     * @param needsRoomBelow whether what follows it keeps no distance of its own
     */
    record Grid(List<Cells> rows, @Nullable Integer like, boolean isCopy, boolean needsRoomBelow) implements NewBlock {
        public Grid(List<Cells> rows) {
            this(rows, null, false, false);
        }
    }

    record Cells(List<List<NewBlock>> cells) {}
}
