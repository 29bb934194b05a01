package org.deckle.document.snapshot;

/**
 * Words of a document that stand in no paragraph.
 *
 * @param owner tells it from others of its kind that say the same
 */
public record SideText(Kind kind, String owner, String text) {
    /** The journal stores these names. */
    public enum Kind {
        DOCUMENT_TITLE,
        /** Every table of contents has one, which may be empty. */
        CONTENTS_TITLE,
        OBJECT_TITLE,
        ALTERNATIVE_TEXT,
        COMMENT
    }

    public static SideText of(Comment comment) {
        return ofComment(comment.author(), comment.date(), comment.text());
    }

    public static SideText ofComment(String author, String date, String text) {
        return new SideText(Kind.COMMENT, author + " " + date, text.replace("\r\n", "\n"));
    }

    public SideText saying(String other) {
        return new SideText(kind, owner, other);
    }
}
