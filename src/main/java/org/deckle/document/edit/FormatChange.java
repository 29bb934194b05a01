package org.deckle.document.edit;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Style;

/**
 * A change of formatting. What is absent stays as it is.
 *
 * @param clear whether to remove what was set by hand, before the rest is applied
 * @param colour as RGB, or {@link #NO_COLOUR}
 * @param size in points
 * @param shading the paragraph's, as a colour
 */
public record FormatChange(
        boolean clear,
        Optional<Style> style,
        Optional<Integer> colour,
        Optional<Integer> highlight,
        Optional<String> font,
        Optional<Float> size,
        Optional<Alignment> alignment,
        Optional<Locale> language,
        Map<Emphasis, Boolean> emphasis,
        Map<Measure, Integer> measures,
        Optional<Numbering> numbering,
        Optional<Integer> shading) {
    public enum Numbering {
        RESTART,
        CONTINUE
    }

    public static final int NO_COLOUR = -1;

    public static final FormatChange NO_HIGHLIGHT = new FormatChange(
            false,
            Optional.empty(),
            Optional.empty(),
            Optional.of(NO_COLOUR),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Map.of(),
            Map.of(),
            Optional.empty(),
            Optional.empty());

    public enum Alignment {
        LEFT,
        CENTER,
        RIGHT,
        JUSTIFY
    }

    public static FormatChange ofParagraph(
            Optional<Alignment> alignment, Map<Measure, Integer> measures, Optional<Integer> shading) {
        return new FormatChange(
                false,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                alignment,
                Optional.empty(),
                Map.of(),
                measures,
                Optional.empty(),
                shading);
    }

    public FormatChange withoutStyle() {
        return new FormatChange(
                clear,
                Optional.empty(),
                colour,
                highlight,
                font,
                size,
                alignment,
                language,
                emphasis,
                measures,
                numbering,
                shading);
    }

    public FormatChange with(Optional<Numbering> otherNumbering, Optional<Integer> otherShading) {
        return new FormatChange(
                clear,
                style,
                colour,
                highlight,
                font,
                size,
                alignment,
                language,
                emphasis,
                measures,
                otherNumbering,
                otherShading);
    }

    public boolean isEmpty() {
        return !clear
                && emphasis.isEmpty()
                && measures.isEmpty()
                && Stream.of(style, colour, highlight, font, size, alignment, language, numbering, shading)
                        .allMatch(Optional::isEmpty);
    }
}
