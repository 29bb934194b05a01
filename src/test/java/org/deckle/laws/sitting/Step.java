package org.deckle.laws.sitting;

/**
 * One edit of a sitting. It names its place by words, so it can be made again after other steps are left out.
 *
 * @param anchor words that come once in the document
 * @param seed chooses the new words, and among the ways to make this kind of edit
 */
record Step(Kind kind, String anchor, int seed, Detour then) {
    enum Kind {
        REWORD,
        /** Rewords what the last step wrote. */
        AGAIN,
        BOLD,
        DELETE,
        INSERT,
        SPLIT,
        JOIN,
        MOVE,
        LEVEL,
        ADD_ROW,
        REMOVE_ROW,
        FOOTNOTE,
        COMMENT,
        FORMAT,
        /** By {@code move_text}. */
        MOVE_TEXT,
        NEW_TABLE,
        COLUMN,
        /** A caption, a formula, a field, a bookmark, a page break or a footer. */
        OBJECT,
        LAYOUT
    }
}
