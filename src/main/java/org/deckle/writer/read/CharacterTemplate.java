package org.deckle.writer.read;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.deckle.document.format.FormatHandle;
import org.deckle.writer.uno.Values;
import org.jspecify.annotations.Nullable;

/**
 * What sets some words apart from their paragraph, so that it can be given to words in any paragraph.
 *
 * @param overrides the properties that differ from the paragraph's own
 * @param link the properties of the link, or none
 */
public record CharacterTemplate(String style, Map<String, Object> overrides, Map<String, Object> link)
        implements FormatHandle {
    public static final CharacterTemplate NONE = new CharacterTemplate("", Map.of(), Map.of());

    public static CharacterTemplate of(Values values, Values baseline) {
        Map<String, Object> overrides = new HashMap<>();
        for (String name : FormatReader.PROPERTIES) {
            Object value = values.get(name);
            if (value != null && !Values.same(value, baseline.get(name))) {
                overrides.put(name, value);
            }
        }
        Map<String, Object> link = values.string("HyperLinkURL").isEmpty()
                ? Map.of()
                : FormatReader.LINK.stream().collect(Collectors.toMap(name -> name, values::string));
        return new CharacterTemplate(values.string("CharStyleName"), overrides, link);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharacterTemplate that
                && style.equals(that.style)
                && link.equals(that.link)
                && overrides.keySet().equals(that.overrides.keySet())
                && overrides.entrySet().stream()
                        .allMatch(it -> Values.same(it.getValue(), that.overrides.get(it.getKey())));
    }

    @Override
    public int hashCode() {
        return Objects.hash(style, overrides.keySet(), link);
    }
}
