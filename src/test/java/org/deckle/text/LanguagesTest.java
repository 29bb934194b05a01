package org.deckle.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Optional;
import org.deckle.tools.job.JobRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "German=de-DE",
                " deutsch =de-DE",
                "allemand=de-DE",
                "Finnish=fi-FI",
                "suomi=fi-FI",
                "Español=es-ES",
                "frances=fr-FR",
                "Egyptian Arabic=ar-EG",
                "Brazilian Portuguese=pt-BR",
                "Portuguese (Brazil)=pt-BR",
                "British English=en-GB",
                "English=en-US",
                "Swiss German=gsw-CH",
                "Austrian German=de-AT",
                "formal German=de-DE",
                "Traditional Chinese=zh-TW",
                "Chinese=zh-CN",
                "pt-BR=pt-BR",
                "ja=ja-JP",
                "zh-Hant=zh-TW",
                "Farsi=fa-IR",
                "Hebrew=he-IL",
                "Norwegian=nb-NO",
                "Swedish=sv-SE",
                "Ukrainian=uk-UA"
            })
    void findsTheLanguageAndItsCountry(String typed, String tag) {
        assertThat(Languages.named(typed).map(Locale::toLanguageTag)).contains(tag);
    }

    @Test
    void anUnknownLanguageRunsAsItsTextDoes() {
        assertThat(JobRange.TargetLanguage.of("Klingon", false).apply("nuqneH"))
                .isEqualTo(new JobRange.TargetLanguage(Optional.empty(), false, false));
        assertThat(JobRange.TargetLanguage.of("Old Aramaic", false)
                        .apply("ܫܠܡܐ")
                        .rightToLeft())
                .isTrue();
        assertThat(JobRange.TargetLanguage.of("Arabic", false)
                        .apply("LibreOffice")
                        .rightToLeft())
                .isTrue();
        assertThat(JobRange.TargetLanguage.of("Arabic in Latin letters", false)
                        .apply("salam")
                        .rightToLeft())
                .isFalse();
    }
}
