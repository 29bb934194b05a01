package org.deckle.markdown.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Format;
import org.deckle.document.format.Formatting;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.InlineObject;
import org.deckle.text.Words;

/** Works out which words of a paragraph look different from the rest, and so need a span. */
final class SpanStyles {
    private static final Set<String> OF_LINKS = Set.of(SpanStyle.COLOUR, SpanStyle.UNDERLINE, SpanStyle.STYLE);
    private static final Set<String> OF_CODE = Set.of(SpanStyle.FONT, SpanStyle.STYLE);

    private SpanStyles() {}

    /** The traits of most of the characters, and the comments and the control that cover them all. */
    static SpanStyle base(List<Formatting.Run> runs, int[] points) {
        Map<Map<String, Object>, Long> weights = new LinkedHashMap<>();
        List<SpanStyle> looks = new ArrayList<>();
        int start = 0;
        for (Formatting.Run run : runs) {
            long characters = 0;
            for (int end = start + run.atoms(); start < end; start++) {
                characters += points[start] == InlineObject.PLACEHOLDER || Words.isSpace(points[start]) ? 0 : 1;
            }
            if (characters > 0) {
                // Links and code decide only where there is nothing else.
                long weight = ownTraits(run.format()).isEmpty() ? characters << 24 : characters;
                weights.merge(run.format().look().traits(), weight, Long::sum);
                looks.add(run.format().look());
            }
        }
        if (looks.isEmpty()) {
            return runs.isEmpty() ? SpanStyle.NONE : runs.get(0).format().look();
        }
        Set<Long> comments = new HashSet<>(looks.get(0).comments());
        looks.forEach(look -> comments.retainAll(look.comments()));
        long control = looks.get(0).control();
        return new SpanStyle(
                Collections.max(weights.entrySet(), Map.Entry.comparingByValue())
                        .getKey(),
                comments,
                looks.stream().allMatch(look -> look.control() == control) ? control : 0);
    }

    /** A format's look, less what its being a link or code explains. */
    static SpanStyle visible(Format format, SpanStyle base) {
        SpanStyle look = format.look();
        Set<String> explained = ownTraits(format);
        if (explained.isEmpty()) {
            return look;
        }
        Map<String, Object> traits = new HashMap<>(look.traits());
        for (String name : explained) {
            traits.compute(name, (key, own) -> base.traits().get(key));
        }
        return new SpanStyle(traits, look.comments(), look.control());
    }

    /** In what a look differs from that of its paragraph. */
    static String described(SpanStyle look, SpanStyle base) {
        List<String> parts = new ArrayList<>();
        if (!look.comments().equals(base.comments())) {
            parts.add("comment");
        }
        if (look.control() != base.control()) {
            parts.add("form control");
        }
        new TreeMap<>(look.traits()).forEach((name, value) -> {
            if (!value.equals(base.traits().get(name))) {
                parts.add(described(name, value));
            }
        });
        return String.join(", ", parts);
    }

    private static String described(String trait, Object value) {
        return switch (trait) {
            case SpanStyle.COLOUR -> "color " + SpanStyle.written(trait, value);
            case SpanStyle.BACKGROUND -> "highlight " + SpanStyle.written(trait, value);
            case SpanStyle.UNDERLINE -> value.equals(0) ? "no underline" : "underline";
            case SpanStyle.POSITION -> value.equals(0) ? "on the line" : value.equals(1) ? "raised" : "lowered";
            case SpanStyle.FONT, SpanStyle.SIZE, SpanStyle.STYLE, SpanStyle.INSERTED_BY ->
                trait + " " + SpanStyle.written(trait, value);
            case "without" ->
                "not " + value.toString().replaceAll("[\\[\\]]", "").toLowerCase(Locale.ROOT);
            default -> "capitals or another effect";
        };
    }

    private static Set<String> ownTraits(Format format) {
        if (!format.link().isEmpty()) {
            return OF_LINKS;
        }
        return format.emphasis().contains(Emphasis.CODE) ? OF_CODE : Set.of();
    }
}
