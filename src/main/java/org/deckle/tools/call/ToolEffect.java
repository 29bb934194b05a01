package org.deckle.tools.call;

import java.util.List;
import org.deckle.document.snapshot.Protection;

/** What a tool call did, for the user. The model gets the result's JSON instead. */
public sealed interface ToolEffect {
    /** A refusal, or a call with nothing to tell. */
    ToolEffect NONE = new None();

    record None() implements ToolEffect {}

    record Searched(String search, int matches) implements ToolEffect {}

    record Read(Place place, boolean whole) implements ToolEffect {}

    record ReadOutline() implements ToolEffect {}

    record ReadSource(String name) implements ToolEffect {}

    record Looked() implements ToolEffect {}

    record Settled(boolean accepted, int changes) implements ToolEffect {}

    enum Subject {
        DIFFERENCES,
        PROBLEMS,
        COMMENTS,
        CHANGES,
        STYLES,
        COMMENT,
        REPLY,
        RESOLVED,
        FORMATTED,
        MOVED
    }

    record Listed(Subject subject, int count) implements ToolEffect {}

    /** A write that changed no words. The detail is a comment's text, a style's name or moved text, or empty. */
    record Marked(Subject subject, Place place, String detail, boolean untracked) implements ToolEffect {}

    /** A job, which tells the user of itself. */
    record RanJob() implements ToolEffect {}

    /** The text was already as the model wanted it. */
    record Kept(Place place) implements ToolEffect {}

    /**
     * An edit.
     *
     * @param words 0 if only formatting, punctuation or the division into paragraphs changed
     * @param samples the first few replacements
     * @param barred why a part was left alone, if any was
     * @param untracked whether a part is a change that Writer shows no mark for
     */
    record Changed(Place place, int words, List<Sample> samples, Protection barred, boolean untracked)
            implements ToolEffect {}

    /** Either may be empty. */
    record Sample(String before, String after) {}

    /** A part of the document. Only a section has a title. */
    record Place(Kind kind, String title, Spot spot) {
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
