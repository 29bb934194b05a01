package org.deckle.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhraseTest {
    @ParameterizedTest
    @ValueSource(strings = {"de", "fr", "es"})
    void aLanguageHasEveryPhraseWithTheSameArguments(String language) throws IOException {
        Properties english = strings("");
        Properties other = strings("_" + language);

        assertThat(other.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
        for (String key : english.stringPropertyNames()) {
            assertThat(english.getProperty(key) + other.getProperty(key))
                    .as(key)
                    .doesNotContain("'");
            assertThat(arguments(other.getProperty(key))).as(key).isEqualTo(arguments(english.getProperty(key)));
        }
    }

    @Test
    void aRegionGetsItsLanguageAndAnUnknownLanguageGetsEnglish() {
        Phrase phrase = Phrase.of("activity.changed", Phrase.of("place.header"), 14);

        assertThat(phrase.in(Locale.forLanguageTag("de-CH"))).isEqualTo("Kopfzeile: 14 Wörter geändert (geprüft)");
        assertThat(phrase.in(Locale.JAPANESE)).isEqualTo("Changed 14 words in the header (checked)");
    }

    private static int arguments(String pattern) {
        return new MessageFormat(pattern, Locale.ROOT).getFormatsByArgumentIndex().length;
    }

    private static Properties strings(String suffix) throws IOException {
        var strings = new Properties();
        try (InputStream file = Phrase.class.getResourceAsStream("/org/deckle/strings" + suffix + ".properties")) {
            strings.load(new java.io.InputStreamReader(file, UTF_8));
        }
        return strings;
    }
}
