package org.deckle.document.snapshot;

import java.util.Locale;

/** Something that may show words which Deckle cannot change. */
public record Unreachable(Kind kind, String name) {
    /** Results give these in lower case. */
    public enum Kind {
        /** A chart, a diagram or an embedded file. */
        OBJECT,
        PICTURE,
        CONTROL,
        /** An alphabetical index or a bibliography. */
        INDEX,
        /** Words that someone has tracked as deleted. */
        DELETION
    }

    public String key() {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
