package org.deckle.document.edit;

import java.util.List;
import java.util.function.Function;
import org.deckle.document.snapshot.Snapshot;

/**
 * Edits, and what they are meant to achieve.
 *
 * @param sequel the comments and the formatting for the new words, given the text that the edits leave
 */
public record Write(List<Edit> edits, List<Intent> intents, Function<Snapshot, List<Edit>> sequel) {
    public Write(List<Edit> edits, List<Intent> intents) {
        this(edits, intents, after -> List.of());
    }
}
