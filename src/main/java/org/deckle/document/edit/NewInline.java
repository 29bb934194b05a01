package org.deckle.document.edit;

import java.util.List;
import java.util.Set;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.FormatHandle;
import org.jspecify.annotations.Nullable;

/** Content that an edit puts into a paragraph. */
public sealed interface NewInline {
    /**
     * New words.
     *
     * @param template null for the paragraph's own formatting
     * @param added emphasis to put on top of the template
     * @param removed emphasis to take off the template
     * @param link the address, or empty
     * @param comments the keys of the comments that move onto these words
     * @param insertedBy the author of the pending insertion that they translate, or empty
     */
    record Text(
            String text,
            @Nullable FormatHandle template,
            Set<Emphasis> added,
            Set<Emphasis> removed,
            String link,
            Set<Long> comments,
            String insertedBy)
            implements NewInline {}

    /** Splits the paragraph. What follows takes the shape, if there is one. */
    record Break(@Nullable ParagraphSpec shape) implements NewInline {}

    /** It is an endnote in a document that has only those. */
    record Footnote(List<NewBlock> blocks) implements NewInline {}

    record Made(NewObject object) implements NewInline {}

    /** Atoms that come here with all that they hold. Another edit deletes them where they were. */
    record Moved(int paragraph, int from, int to) implements NewInline {
        /** The bookmarks and the comments at a point of a paragraph that is written anew here, in other words. */
        public static Moved marksOf(int paragraph) {
            return new Moved(paragraph, 0, 0);
        }

        public boolean isMarksAlone() {
            return from == to;
        }
    }
}
