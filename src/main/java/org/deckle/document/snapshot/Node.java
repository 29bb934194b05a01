package org.deckle.document.snapshot;

/** A paragraph or a table, in its place in a snapshot. */
public sealed interface Node permits Paragraph, Table {
    /** The offsets that it covers, with its last paragraph end. */
    Range range();

    /** The number of the flow that holds it. */
    int flow();
}
