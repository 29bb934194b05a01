package org.deckle.proof;

import org.deckle.document.snapshot.Paragraph;
import org.deckle.text.Excerpt;

/** A way in which the result is not what was asked for. */
final class Discrepancy extends Exception {
    private static final long serialVersionUID = 1;

    Discrepancy(String what) {
        super(what, null, false, false);
    }

    Discrepancy(String what, Paragraph where) {
        this(what + (where.text().isBlank() ? "" : ", at \"" + Excerpt.opening(where.text(), 60) + "\""));
    }
}
