package org.deckle.tools.format;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.edit.Measure;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.AtomRange;
import org.deckle.document.snapshot.Range;
import org.deckle.document.snapshot.Slice;
import org.deckle.text.Excerpt;
import org.deckle.tools.session.Session;

/** Tells the formatting of a passage, in the words that {@code format_text} takes. */
final class Stretches {
    private static final int LONGEST_DESCRIBED = 40;

    record Stretch(Range range, Format format) {
        String characterStyle() {
            return String.valueOf(format.look().traits().getOrDefault(SpanStyle.STYLE, ""));
        }
    }

    private Stretches() {}

    /** Those with words. */
    static List<Stretch> of(Slice slice, Session session) {
        List<Stretch> found = new ArrayList<>();
        int atom = 0;
        for (Formatting.Run run : session.formatting(slice.paragraph()).runs()) {
            AtomRange atoms = new AtomRange(atom, atom + run.atoms()).within(slice.atoms());
            atom += run.atoms();
            Range range = slice.paragraph().rangeOf(atoms.start(), atoms.end());
            if (!session.snapshot().text(range).isBlank()) {
                found.add(new Stretch(range, run.format()));
            }
        }
        return found;
    }

    static Stream<ObjectNode> described(Slice slice, Session session) {
        FormatChange layout = session.document().layout(slice.paragraph());
        return of(slice, session).stream().map(stretch -> {
            ObjectNode row = JsonNodeFactory.instance
                    .objectNode()
                    .put("text", Excerpt.opening(session.snapshot().text(stretch.range()), LONGEST_DESCRIBED))
                    .put("paragraph_style", slice.paragraph().role().style())
                    .put("character_style", stretch.characterStyle());
            stretch.format().emphasis().forEach(emphasis -> row.put(name(emphasis), true));
            new TreeMap<>(stretch.format().look().traits()).forEach((trait, value) -> {
                switch (trait) {
                    case SpanStyle.COLOUR -> row.put("color", SpanStyle.written(trait, value));
                    case SpanStyle.BACKGROUND -> row.put("highlight", SpanStyle.written(trait, value));
                    case SpanStyle.FONT, SpanStyle.SIZE -> row.put(trait, SpanStyle.written(trait, value));
                    default -> {}
                }
            });
            row.properties()
                    .removeIf(it -> it.getKey().matches("color|highlight")
                            && it.getValue().asText().equals("none"));
            layout.alignment().ifPresent(it -> row.put("align", name(it)));
            new TreeMap<>(layout.measures())
                    .forEach((measure, value) -> row.put(
                            name(measure), measure == Measure.LINE_SPACING ? value / 100.0 : Measure.inPoints(value)));
            layout.shading().ifPresent(it -> row.put("shading", SpanStyle.written(SpanStyle.COLOUR, it)));
            return row;
        });
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
