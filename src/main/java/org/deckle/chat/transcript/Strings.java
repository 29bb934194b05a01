package org.deckle.chat.transcript;

import java.util.Locale;
import org.deckle.text.Phrase;

/** The words that the user sees, in the office's interface language, which holds until the office is restarted. */
public final class Strings {
    private static volatile Locale language = Locale.ENGLISH;

    private Strings() {}

    public static void use(Locale interfaceLanguage) {
        language = interfaceLanguage;
    }

    public static String get(String key, Object... arguments) {
        return get(Phrase.of(key, arguments));
    }

    public static String get(Phrase phrase) {
        return phrase.in(language);
    }
}
