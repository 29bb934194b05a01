package org.deckle.writer.read;

/** What would go to the model as the selection, found without reading the document. */
public sealed interface Selected {
    record Nothing() implements Selected {}

    record Text(String text) implements Selected {}

    /** Cells of a table, with a range such as A1:B3. */
    record Cells(String range) implements Selected {}
}
