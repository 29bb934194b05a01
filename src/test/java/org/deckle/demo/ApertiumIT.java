package org.deckle.demo;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ApertiumIT {
    @Test
    void translatesTheWordsAndNothingElse() {
        String markdown = """
                ## <n text="House 7.2(b)"/>%1$s

                **%2$s**[^house], <s1>%3$s</s1> <o2 text="red > green &amp; house"/> [%3$s](https://example.org/red_(house))

                1. \\*%3$s\\* \\<%3$s> 🌉 `red house` &nbsp;
                   - %2$s house@example.org, %3$s https://example.org/red/house

                | %2$s | %2$s \\| %3$s |
                |---|:-:|

                [^house]: %2$s.
                """;

        assertThat(Apertium.toSpanish(markdown.formatted("Summary", "The red house", "water")))
                .isEqualTo(markdown.formatted("Resumen", "La casa roja", "agua"));
    }
}
