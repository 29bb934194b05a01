package org.deckle.document.edit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.format.Style;

/**
 * A change of formatting. What is absent stays as it is.
 *
 * @param clear whether to remove what was set by hand, before the rest is applied
 * @param colour as RGB, or {@link #NO_COLOUR}
 * @param size in points
 */
public record FormatChange(
        boolean clear,
        Optional<Style> style,
        Optional<Integer> colour,
        Optional<Integer> highlight,
        Optional<String> font,
        Optional<Float> size,
        Optional<Alignment> alignment,
        Optional<Locale> language) {
    public static final int NO_COLOUR = -1;

    public enum Alignment {
        LEFT,
        CENTER,
        RIGHT,
        JUSTIFY
    }

    /** What came of it: how many paragraphs changed, and notes for the model. */
    public record Result(int paragraphs, List<String> notes, boolean untracked) {}

    public FormatChange withoutStyle() {
        return new FormatChange(clear, Optional.empty(), colour, highlight, font, size, alignment, language);
    }

    public boolean isEmpty() {
        return !clear
                && Stream.of(style, colour, highlight, font, size, alignment, language)
                        .allMatch(Optional::isEmpty);
    }
}
