package org.deckle.ui.widgets;

import java.util.EnumSet;
import java.util.Set;

/** A stretch of the transcript in one style. A line feed starts a paragraph, which takes the style of its run. */
public record Run(String text, Style style) {
    /** A low, empty paragraph. The control's scroll bar stops a little short of the end of its text. */
    public static final Run PADDING = new Run("\n", new Style(Tone.TEXT, Set.of(Mark.TINY), new Layout(0, false, 0)));

    public enum Tone {
        TEXT,
        USER,
        QUIET,
        PROBLEM,
        ADDED
    }

    public enum Mark {
        BOLD,
        ITALIC,
        STRUCK,
        CODE,
        LARGE,
        SMALL,
        TINY
    }

    /**
     * A paragraph's place.
     *
     * @param indent in steps
     * @param hanging whether the first line starts a step further out
     * @param gap the space above, in steps
     */
    public record Layout(int indent, boolean hanging, int gap) {}

    public record Style(Tone tone, Set<Mark> marks, Layout layout) {
        public Style with(Mark mark) {
            Set<Mark> more = EnumSet.of(mark);
            more.addAll(marks);
            return new Style(tone, Set.copyOf(more), layout);
        }

        public Style with(Tone other) {
            return new Style(other, marks, layout);
        }

        public Style with(Layout other) {
            return new Style(tone, marks, other);
        }
    }
}
