package org.deckle.laws;

import java.util.Map;
import java.util.Set;

/**
 * One line of a normalised export.
 *
 * @param markup the element with its attributes; empty for plain text
 * @param paragraph counts the paragraphs in the order of the export; -1 outside any
 */
record Line(
        Kind kind, int depth, int paragraph, String markup, Look look, String text, Access access, Set<Place> places) {
    static final String CHART_DATA = "<cells>";

    enum Kind {
        ELEMENT,
        /** Takes no room in its paragraph: an end of a bookmark, say, or a tracked deletion. */
        MARK,
        TEXT,
        FIELD
    }

    /** What an edit may do to text, from the freest to the strictest. */
    enum Access {
        EDITABLE,
        /** The export cannot tell whether Deckle should offer this text. */
        UNSURE,
        /** Readable, but protected or generated. */
        BARRED,
        /** Hidden text, tracked deletions and the text of comments. */
        UNSEEN;

        Access and(Access other) {
            return compareTo(other) > 0 ? this : other;
        }
    }

    enum Place {
        BODY,
        HEADING,
        LIST,
        CELL,
        NESTED_CELL,
        NOTE,
        FRAME,
        TEXT_BOX,
        HEADER,
        FOOTER,
        SECTION,
        LINK,
        COMMENTED,
        BOOKMARKED,
        STYLED,
        CONTENT_CONTROL,
        PROTECTED,
        INDEX,
        FIELD
    }

    /**
     * Character formatting.
     *
     * @param wrappers the links and character styles around the text
     * @param direct the properties that the text sets itself
     * @param shown the properties in force, with those from styles
     */
    record Look(String wrappers, Map<String, String> direct, Map<String, String> shown) {
        static final Look NONE = new Look("", Map.of(), Map.of());

        @Override
        public String toString() {
            return wrappers + (direct.isEmpty() ? "" : " " + direct);
        }
    }

    Line withText(String other) {
        return new Line(kind, depth, paragraph, markup, look, other, access, places);
    }

    Line with(Access stricter) {
        return new Line(kind, depth, paragraph, markup, look, text, access.and(stricter), places);
    }

    boolean hasText() {
        return kind == Kind.TEXT || kind == Kind.FIELD;
    }

    @Override
    public String toString() {
        String quoted = "\"" + text.replace("\n", "\\n").replace("\t", "\\t") + "\"";
        return " ".repeat(depth) + markup + (text.isEmpty() ? "" : quoted) + look;
    }
}
