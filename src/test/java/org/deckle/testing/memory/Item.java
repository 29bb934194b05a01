package org.deckle.testing.memory;

import java.util.Set;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Protection;

/**
 * One piece of a document. A document is a flat list of them: the body, and then each note. Every edit is thus a splice,
 * and joining two paragraphs is deleting the start of the second.
 */
sealed interface Item {
    record Letter(int point, Look look, Set<Long> comments) implements Item {}

    record NoteMarker(long note) implements Item {}

    record Bookmark(String name) implements Item {}

    /** The letters that it is on carry its key. */
    record Annotation(long key, Comment thread) implements Item {}

    record ParagraphStart(long key, ParagraphStyle style, Protection lock) implements Item {}

    record NoteStart(long note) implements Item {}

    enum Grid implements Item {
        TABLE,
        ROW,
        CELL,
        TABLE_END
    }

    default boolean isAtom() {
        return this instanceof Letter || this instanceof NoteMarker;
    }

    default boolean isInline() {
        return isAtom() || this instanceof Bookmark || this instanceof Annotation;
    }
}
