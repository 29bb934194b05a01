package org.deckle.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * Words for the user, which are put into a language only when they are shown.
 *
 * @param key in {@code strings.properties}
 * @param arguments may be phrases themselves
 */
public record Phrase(String key, List<Object> arguments) {
    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }

    /** In English, if Deckle does not have the language. */
    public String in(Locale language) {
        ResourceBundle strings = ResourceBundle.getBundle(
                "org.deckle.strings",
                language,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        return new MessageFormat(strings.getString(key), language)
                .format(arguments.stream()
                        .map(argument -> argument instanceof Phrase phrase ? phrase.in(language) : argument)
                        .toArray());
    }

    /** For macros, whose results do not depend on the interface language. */
    public String inEnglish() {
        return in(Locale.ENGLISH);
    }
}
