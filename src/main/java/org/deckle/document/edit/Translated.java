package org.deckle.document.edit;

import java.util.Locale;
import java.util.Optional;
import org.deckle.document.snapshot.Slice;
import org.deckle.document.snapshot.Snapshot;

/**
 * Text that is now in another language.
 *
 * @param language empty if Deckle does not know the one that was named
 * @param original the words that stood there
 */
public record Translated(Slice slice, Optional<Locale> language, boolean rightToLeft, String original) {
    /** The same text after edits that have changed no paragraph's number. */
    public Translated in(Snapshot later) {
        return new Translated(
                slice.in(later.paragraphs().get(slice.paragraph().index())), language, rightToLeft, original);
    }
}
