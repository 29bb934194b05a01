package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepairsTest {
    private static final String SECTION = "## Costs\n\nThey rose.\n\nThen they fell.";

    @ParameterizedTest
    @ValueSource(strings = {"They varied.", "Varied", "Up.\n\nDown.\n\nFlat.", "- up\n\n- down"})
    void aHeadingThatWasLeftOutIsKept(String body) {
        assertThat(Repairs.apply(SECTION, body)).isEqualTo("## Costs\n\n" + body);
    }

    @ParameterizedTest
    @ValueSource(strings = {"## Kosten\n\nSie stiegen.", "Kosten\n\nSie stiegen.", "**Costs**\n\nThey varied."})
    void aHeadingThatCameBackIsNotDoubled(String answer) {
        assertThat(Repairs.apply(SECTION, answer)).isEqualTo(answer);
    }

    @Test
    void aHeadingAloneMayComeBackAsAPlainLine() {
        assertThat(Repairs.apply("### Costs", "Kosten")).isEqualTo("Kosten");
    }

    @Test
    void aPassageThatIsCodeKeepsItsFence() {
        assertThat(Repairs.apply("```\na\n```", "```\nb\n```")).isEqualTo("```\nb\n```");
    }
}
