package org.deckle.commands.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PrintedPagesTest {
    @Test
    void aSentenceRunsOnPastHeadersFootersAndDividedWords() {
        String filler = "One %s.\nTwo %<s.\nThree %<s.\nFour %<s.\n";
        List<String> pages = List.of(
                "Acme Terms\n" + filler.formatted("a")
                        + "A non-exclusive right of termi-\nnation is non-\nexclusive and\nPage 1\n",
                "Acme Terms\nlasts a year.\n" + filler.formatted("b") + "Page 2\n");

        List<String> paragraphs = PrintedPages.paragraphs(pages);

        assertThat(paragraphs)
                .anyMatch(it -> it.contains("right of termination is non-exclusive and lasts a year."))
                .endsWith("Acme Terms", "Page 1");
    }
}
