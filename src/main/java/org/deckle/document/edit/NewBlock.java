package org.deckle.document.edit;

import java.util.List;

/** A block that an edit adds. */
public sealed interface NewBlock {
    record Text(ParagraphSpec shape, List<NewInline> content) implements NewBlock {}

    /** A table whose rows all have the same number of cells. */
    record Grid(List<Cells> rows) implements NewBlock {}

    record Cells(List<List<NewBlock>> cells) {}
}
