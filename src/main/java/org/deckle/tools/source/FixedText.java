package org.deckle.tools.source;

import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.text.search.TextSearch;

/** The text of the document or of a source at one moment, for work that changes nothing. */
public record FixedText(String source, TextSearch search, Range range) {
    public Snapshot snapshot() {
        return search.snapshot();
    }
}
