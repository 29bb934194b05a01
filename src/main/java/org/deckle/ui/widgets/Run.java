package org.deckle.ui.widgets;

import java.util.EnumSet;
import java.util.Optional;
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
        ADDED,
        WARNING
    }

    public enum Mark {
        BOLD,
        ITALIC,
        STRUCK,
        UNDERLINED,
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

    /** What a click on some words asks for. */
    public interface Link {}

    public record Style(Tone tone, Set<Mark> marks, Layout layout, Optional<Link> link) {
        public Style(Tone tone, Set<Mark> marks, Layout layout) {
            this(tone, marks, layout, Optional.empty());
        }

        public Style leadingTo(Link target) {
            return new Style(tone, marks, layout, Optional.of(target));
        }

        public Style with(Mark mark) {
            Set<Mark> more = EnumSet.of(mark);
            more.addAll(marks);
            return new Style(tone, Set.copyOf(more), layout, link);
        }

        public Style with(Tone other) {
            return new Style(other, marks, layout, link);
        }

        public Style with(Layout other) {
            return new Style(tone, marks, other, link);
        }
    }
}
