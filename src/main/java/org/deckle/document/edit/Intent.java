package org.deckle.document.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;

/** What a request asks for, stated without the edits that are meant to achieve it. The proof compares the result with it. */
public sealed interface Intent {
    /** The offsets that it is about. */
    Range range();

    /**
     * A range is to read as other paragraphs. It lies within one story.
     *
     * @param story the key of that story
     * @param objects what is to become of the objects in the range
     * @param shown the form in which each paragraph of the range was shown, by its index
     * @param keepsKinds whether a plain paragraph may take the kind of one that it replaces
     */
    record Rewrite(
            long story,
            Range range,
            Fit fit,
            List<Sent> paragraphs,
            ObjectFates objects,
            Map<Integer, Form> shown,
            boolean keepsKinds)
            implements Intent {}

    record Restyle(Slice slice, FormatChange change) implements Intent {
        @Override
        public Range range() {
            return slice.range();
        }
    }

    /** A paragraph is to get another kind or level, and keep its words. */
    record Reshape(Range range) implements Intent {}

    /** A paragraph may come to run the other way, and then stands at the other margin. */
    record Turn(Range range) implements Intent {}

    /** The text is empty where no comment is to be added. */
    record Annotate(Range range, String text) implements Intent {}

    /** How new text meets the text around its range. */
    enum Fit {
        /** It stays within its paragraph. */
        INLINE,
        /** It may continue the paragraphs at its ends, or part them. */
        OPEN,
        /** It stands between two paragraphs, and touches neither. */
        BETWEEN
    }

    /** A paragraph's kind, with a heading's level or an item's depth. */
    record Form(Kind kind, int depth) {}

    /**
     * One paragraph as it was sent.
     *
     * @param readings its atoms, and then other ways in which they may be meant, such as without a typed number
     * @param form empty for text of any form, which may also run over several paragraphs
     * @param marked the characters that are to have each emphasis or link
     */
    record Sent(List<String> readings, Optional<Form> form, boolean inTable, Map<String, String> marked) {}

    /**
     * Objects, by their keys.
     *
     * @param named those that the new text has
     * @param removed those that may go
     * @param spelled those that the request took for words, and that must not stay unless the new text has those words
     * @param newNotes the text of each note to add
     */
    record ObjectFates(
            Set<Long> named, Set<Long> removed, Set<Long> spelled, List<String> newNotes, List<NewObject> made) {}
}
