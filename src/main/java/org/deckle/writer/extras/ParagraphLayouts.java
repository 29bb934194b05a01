package org.deckle.writer.extras;

import com.sun.star.drawing.FillStyle;
import com.sun.star.style.LineSpacing;
import com.sun.star.style.LineSpacingMode;
import com.sun.star.style.ParagraphAdjust;
import com.sun.star.style.TabAlign;
import com.sun.star.style.TabStop;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Measure;
import org.deckle.writer.index.WriterParagraph;
import org.deckle.writer.preserve.ParagraphFormat;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Reads and sets a paragraph's alignment, distances and shading. A paragraph style takes the same properties. */
public final class ParagraphLayouts {
    private static final String ALIGNMENT = "ParaAdjust";

    private ParagraphLayouts() {}

    /** Writer's left is on the left, whichever way the paragraph runs. */
    public static Map<String, Object> properties(
            Optional<FormatChange.Alignment> alignment, Map<Measure, Integer> measures, Optional<Integer> shading) {
        Map<String, Object> values = new LinkedHashMap<>();
        alignment.ifPresent(side -> values.put(ALIGNMENT, adjust(side)));
        measures.forEach((measure, value) -> values.put(
                name(measure),
                measure == Measure.LINE_SPACING ? new LineSpacing(LineSpacingMode.PROP, value.shortValue()) : value));
        shading.ifPresent(colour -> {
            values.put("FillStyle", colour == FormatChange.NO_COLOUR ? FillStyle.NONE : FillStyle.SOLID);
            if (colour != FormatChange.NO_COLOUR) {
                values.put("FillColor", colour);
            }
        });
        return values;
    }

    /** Sets those that differ. */
    public static void set(Object paragraph, Map<String, Object> values) {
        values.forEach((name, value) -> {
            if (!Values.near(name, value, Uno.get(paragraph, name))) {
                Uno.set(paragraph, name, value);
            }
            if (!Values.near(name, value, Uno.get(paragraph, name))) {
                throw new Uno.Failure("Writer did not take " + name);
            }
        });
    }

    /** One in the middle of a line, and one at its end. They count from the paragraph's indent. */
    public static void setStopsForNumber(Object paragraph, int room) {
        int width =
                room - (Integer) Uno.get(paragraph, "ParaLeftMargin") - (Integer) Uno.get(paragraph, "ParaRightMargin");
        Uno.set(paragraph, "ParaTabStops", new TabStop[] {
            new TabStop(width / 2, TabAlign.CENTER, '.', ' '), new TabStop(width, TabAlign.RIGHT, '.', ' ')
        });
    }

    public static FormatChange setByHand(WriterParagraph paragraph) {
        Map<String, Object> direct = paragraph.drawn()
                ? Map.of()
                : ParagraphFormat.of(paragraph.paragraph()).direct();
        Map<Measure, Integer> measures = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            if (direct.get(name(measure)) instanceof Integer length) {
                measures.put(measure, length);
            } else if (direct.get(name(measure)) instanceof LineSpacing spacing
                    && spacing.Mode == LineSpacingMode.PROP) {
                measures.put(measure, (int) spacing.Height);
            }
        }
        return FormatChange.ofParagraph(
                Stream.of(FormatChange.Alignment.values())
                        .filter(side -> Short.valueOf(adjust(side)).equals(direct.get(ALIGNMENT)))
                        .findFirst(),
                measures,
                direct.get("FillStyle") == FillStyle.SOLID && direct.get("FillColor") instanceof Integer colour
                        ? Optional.of(colour)
                        : Optional.empty());
    }

    private static short adjust(FormatChange.Alignment side) {
        return (short)
                switch (side) {
                    case LEFT -> ParagraphAdjust.LEFT_value;
                    case RIGHT -> ParagraphAdjust.RIGHT_value;
                    case CENTER -> ParagraphAdjust.CENTER_value;
                    case JUSTIFY -> ParagraphAdjust.BLOCK_value;
                };
    }

    private static String name(Measure measure) {
        return switch (measure) {
            case LINE_SPACING -> "ParaLineSpacing";
            case SPACE_BEFORE -> "ParaTopMargin";
            case SPACE_AFTER -> "ParaBottomMargin";
            case INDENT -> "ParaLeftMargin";
            case FIRST_LINE_INDENT -> "ParaFirstLineIndent";
        };
    }
}
