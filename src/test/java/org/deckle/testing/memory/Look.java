package org.deckle.testing.memory;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.document.edit.FormatChange;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.Format;
import org.deckle.document.format.FormatHandle;
import org.deckle.document.format.SpanStyle;

/**
 * The formatting of a letter.
 *
 * @param emphasis what is switched on or off, over that of the paragraph
 * @param language a tag, or empty
 */
record Look(Map<Emphasis, Boolean> emphasis, String link, Map<String, Object> traits, String language)
        implements FormatHandle {
    static final Look PLAIN = new Look(Map.of(), "", Map.of(), "");

    Look with(Set<Emphasis> some, boolean on) {
        Map<Emphasis, Boolean> all = new HashMap<>(emphasis);
        some.forEach(it -> all.put(it, on));
        return new Look(all, link, traits, language);
    }

    Look withLink(String address) {
        return new Look(emphasis, address, traits, language);
    }

    Look withLanguage(Optional<Locale> locale) {
        return new Look(
                emphasis, link, traits, locale.map(Locale::toLanguageTag).orElse(language));
    }

    Look restyled(FormatChange change) {
        Map<String, Object> all = new HashMap<>(change.clear() ? Map.of() : traits);
        change.style().filter(it -> !it.ofParagraphs()).ifPresent(it -> all.put(SpanStyle.STYLE, it.name()));
        change.colour().ifPresent(it -> all.put(SpanStyle.COLOUR, it));
        change.highlight().ifPresent(it -> all.put("highlight", it));
        change.font().ifPresent(it -> all.put(SpanStyle.FONT, it));
        change.size().ifPresent(it -> all.put("size", it));
        all.values().removeIf(value -> value.equals(FormatChange.NO_COLOUR));
        return new Look(change.clear() ? Map.of() : emphasis, link, all, language).withLanguage(change.language());
    }

    Set<Emphasis> seenOver(Set<Emphasis> ambient) {
        return Stream.of(Emphasis.values())
                .filter(it -> emphasis.getOrDefault(it, ambient.contains(it)))
                .collect(Collectors.toSet());
    }

    Format format(Set<Emphasis> ambient, Set<Long> comments) {
        Set<Emphasis> seen = seenOver(ambient);
        Map<String, Object> all = new HashMap<>(traits);
        seen.stream()
                .filter(it -> !it.inMarkdown())
                .forEach(it -> all.put(it.name().toLowerCase(Locale.ROOT), true));
        return new Format(seen, link, new SpanStyle(all, comments, 0), this);
    }
}
