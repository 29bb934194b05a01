package org.deckle.document.edit;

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

    public FormatChange withoutStyle() {
        return new FormatChange(clear, Optional.empty(), colour, highlight, font, size, alignment, language);
    }

    public boolean isEmpty() {
        return !clear
                && Stream.of(style, colour, highlight, font, size, alignment, language)
                        .allMatch(Optional::isEmpty);
    }
}
