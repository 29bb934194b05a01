package org.deckle.tools.source;

import org.deckle.document.Document;
import org.deckle.document.format.Picture;
import org.deckle.tools.session.DocumentThread;

/** What an attached file or document holds. */
public sealed interface Source {
    /** The document may be read on that thread. */
    record Text(Document document, DocumentThread thread) implements Source {
        public static Text of(FrozenDocument document) {
            return new Text(document, DocumentThread.CALLER);
        }
    }

    record Image(Picture picture) implements Source {}
}
