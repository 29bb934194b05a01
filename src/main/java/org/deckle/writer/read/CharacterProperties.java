package org.deckle.writer.read;

import com.sun.star.awt.FontSlant;
import com.sun.star.awt.FontWeight;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.writer.uno.Script;
import org.deckle.writer.uno.Values;

/** What some character properties mean to a reader. Many stretches of words share one, so it remembers its answers. */
final class CharacterProperties {
    /** What a reader can see, apart from fonts, sizes, colours and emphasis. */
    static final List<String> EFFECTS = List.of(
            "CharCaseMap",
            "CharOverline",
            "CharContoured",
            "CharShadowed",
            "CharRelief",
            "CharEmphasis",
            "CharRotation");

    /** Styles that Markdown's own signs stand for. */
    private static final Set<String> SHOWN_AS_EMPHASIS = Set.of("Strong Emphasis", "Emphasis", FormatReader.CODE_STYLE);

    private final Values values;
    private final CharacterTemplate template;
    private final Map<Script, Set<Emphasis>> emphases = new EnumMap<>(Script.class);
    private final Map<List<Set<?>>, Map<String, Object>> looks = new HashMap<>();

    /** The baseline is that of the paragraph. */
    CharacterProperties(Values values, Values baseline) {
        this.values = values;
        this.template = CharacterTemplate.of(values, baseline);
    }

    Values values() {
        return values;
    }

    CharacterTemplate template() {
        return template;
    }

    String link() {
        return values.string("HyperLinkURL");
    }

    Set<Emphasis> emphasis(Script script) {
        return emphases.computeIfAbsent(script, this::emphasisIn);
    }

    Map<String, Object> traits(Set<Script> scripts, Set<Emphasis> ambient, Set<Emphasis> emphasis) {
        return looks.computeIfAbsent(
                List.of(scripts, ambient, emphasis), unused -> traitsIn(scripts, ambient, emphasis));
    }

    private Set<Emphasis> emphasisIn(Script script) {
        Object posture = values.get(script.property("CharPosture"));
        Map<Emphasis, Boolean> has = Map.of(
                Emphasis.BOLD,
                values.decimal(script.property("CharWeight")) > FontWeight.NORMAL,
                Emphasis.ITALIC,
                posture == FontSlant.ITALIC || posture == FontSlant.OBLIQUE,
                Emphasis.STRIKE,
                values.integer("CharStrikeout") != 0,
                Emphasis.CODE,
                values.string("CharStyleName").equals(FormatReader.CODE_STYLE),
                Emphasis.UNDERLINE,
                values.integer("CharUnderline") != 0,
                Emphasis.SUPERSCRIPT,
                values.integer("CharEscapement") > 0,
                Emphasis.SUBSCRIPT,
                values.integer("CharEscapement") < 0);
        Set<Emphasis> found = EnumSet.allOf(Emphasis.class);
        found.removeIf(emphasis -> !has.getOrDefault(emphasis, false));
        return found;
    }

    /** Fonts count only for the scripts in the paragraph, and black and white are as good as no colour. */
    private Map<String, Object> traitsIn(Set<Script> scripts, Set<Emphasis> ambient, Set<Emphasis> emphasis) {
        Map<String, Object> traits = new HashMap<>();
        traits.put(
                SpanStyle.FONT,
                scripts.stream()
                        .map(it -> values.string(it.property("CharFontName")).split(";", -1)[0])
                        .toList());
        traits.put(
                SpanStyle.SIZE,
                scripts.stream()
                        .map(it -> values.decimal(it.property("CharHeight")))
                        .toList());
        traits.put(SpanStyle.COLOUR, Math.max(0, values.integer("CharColor")));
        traits.put(
                SpanStyle.BACKGROUND,
                Stream.of("CharHighlight", "CharBackColor")
                        .map(name -> values.get(name) == null ? -1 : values.integer(name))
                        .filter(colour -> colour != -1 && colour != 0xFFFFFF)
                        .findFirst()
                        .orElse(-1));
        traits.put(SpanStyle.UNDERLINE, values.integer("CharUnderline"));
        traits.put(SpanStyle.POSITION, Integer.signum(values.integer("CharEscapement")));
        String style = values.string("CharStyleName");
        traits.put(SpanStyle.STYLE, SHOWN_AS_EMPHASIS.contains(style) ? "" : style);
        traits.put(
                "effects",
                EFFECTS.stream()
                        .map(name -> values.flag(name) ? 1 : values.integer(name))
                        .toList());
        traits.put(
                "without",
                ambient.stream()
                        .filter(it -> it.inMarkdown() && !emphasis.contains(it))
                        .toList());
        return traits;
    }
}
