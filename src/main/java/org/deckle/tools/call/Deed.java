package org.deckle.tools.call;

import java.util.List;
import org.deckle.document.snapshot.Lock;

/** What a tool call did, for the user. The model gets the result's JSON instead. */
public sealed interface Deed {
    /** A refusal, or a call with nothing to tell. */
    Deed NONE = new None();

    record None() implements Deed {}

    record Searched(String search, int matches) implements Deed {}

    record Read(Place place, boolean whole) implements Deed {}

    record ReadOutline() implements Deed {}

    enum Subject {
        COMMENTS,
        CHANGES,
        STYLES,
        COMMENT,
        REPLY,
        RESOLVED,
        FORMATTED
    }

    record Listed(Subject subject, int count) implements Deed {}

    /** A write that changed no words. The detail is a comment's text or a style's name, or empty. */
    record Marked(Subject subject, Place place, String detail, boolean untracked) implements Deed {}

    /** A job, which tells the user of itself. */
    record RanJob() implements Deed {}

    /** The text was already as the model wanted it. */
    record Kept(Place place) implements Deed {}

    /**
     * An edit.
     *
     * @param words 0 if only formatting, punctuation or the division into paragraphs changed
     * @param samples the first few replacements
     * @param barred why a part was left alone, if any was
     * @param untracked whether a part is a change that Writer shows no mark for
     */
    record Changed(Place place, int words, List<Sample> samples, Lock barred, boolean untracked) implements Deed {}

    /** Either may be empty. */
    record Sample(String before, String after) {}

    /** A part of the document. Only a section has a title. */
    record Place(Kind kind, String title) {
        public enum Kind {
            DOCUMENT,
            SECTION,
            NOTE,
            FRAME,
            HEADER,
            FOOTER
        }
    }
}
