package org.deckle.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @Test
    void valuesAreReadAsPeopleTypeThem() throws Exception {
        Settings settings = read("{'track_changes': 'False', 'author': ' Ann ', 'result_budget': ' 0', 'url': null}");

        assertThat(settings.forTools()).isEqualTo(new ToolSettings(0, Mode.EDIT, "Ann"));
        assertThat(settings.get(Setting.URL)).isEmpty();
    }

    @Test
    void theBudgetFollowsTheWindowUnlessItIsSet() throws Exception {
        Settings stored = read("{'context_window': 16384}");

        assertThat(stored.overriddenBy(read("{'context_window': 8192}")).resultBudget())
                .isEqualTo(8192);
        assertThat(read("{'context_window': 4096}").resultBudget())
                .as("room is left to write it back")
                .isEqualTo(2192);
        assertThat(stored.overriddenBy(read("{'result_budget': 300}")).resultBudget())
                .isEqualTo(300);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'model': 'other'}                  | stored
            {'url': 'first'}                    | stored
            {'url': 'second'}                   | ""
            {'url': 'second', 'api_key': 'own'} | own
            """)
    void aKeyGoesOnlyToItsOwnAddress(String overrides, String key) throws Exception {
        Settings stored = read("{'url': 'first', 'api_key': 'stored'}");

        assertThat(stored.overriddenBy(read(overrides)).text(Setting.API_KEY)).isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'max_rounds': 0}               | whole number from 1
            {'max_rounds': 1.5}             | whole number from 1
            {'result_budget': -1}           | whole number from 0
            {'context_window': 99999999999} | to 999999999
            {'track_changes': 'maybe'}      | true, false
            {'protocol': 'smtp'}            | openai, ollama
            {'author': ' '}                 | name to show
            {'model': ['a']}                | one value
            {'apiKey': 'a'}                 | api_key
            """)
    void aBadValueIsRefusedWithTheCure(String json, String cure) {
        assertThatThrownBy(() -> read(json)).isInstanceOf(BadSetting.class).hasMessageContaining(cure);
    }

    private static Settings read(String json) throws Exception {
        return Settings.from(new ObjectMapper().readTree(json.replace('\'', '"')));
    }
}
