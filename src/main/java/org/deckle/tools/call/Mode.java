package org.deckle.tools.call;

/** What a model may do to the document. */
public enum Mode {
    /** Edits are tracked. */
    SUGGEST,
    /** Edits are tracked only if the document is recording changes. */
    EDIT,
    /** Nothing can write. */
    ASK
}
