package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No argument, attribute or tag is passed over in silence. */
class NothingIgnoredTest {
    private final MemoryDesk desk = new MemoryDesk(h(2, "One") + p("First.") + h(2, "Two") + p("Second."));

    @Test
    void anUnknownArgumentStopsAWrite() {
        JsonNode result = desk.refused("bad_arguments", "", "section", "Two", "put_in_front_of", "One");

        assertThat(result.get("message").asText()).contains("put_in_front_of", "all_matches");
        desk.refused("bad_arguments", "Third.", "search", "Second.", "track", false);
        desk.fails("bad_arguments", "format_text", "search", "First", "color", "red", "blink", true);
        desk.fails("bad_arguments", "comment", "action", "add", "search", "First", "text", "Why?", "by", "Bo");
    }

    @ParameterizedTest
    @ValueSource(strings = {"find_text", "get_markdown", "comment", "format_text"})
    void aReadNamesAnUnknownArgument(String tool) {
        assertThat(desk.ok(tool, "search", "First", "fuzzy", true).get("notes").toString())
                .contains("fuzzy");
    }

    @Test
    void aReadNamesAnArgumentThatItsScopeHasNoUseFor() {
        assertThat(desk.read("scope", "full", "section", "Two").get("notes").toString())
                .contains("section");
        assertThat(desk.read("scope", "section", "section", "Two", "start", 0).has("notes"))
                .isFalse();
    }

    @Test
    void argumentsThatNameTwoPlacesAreRefused() {
        desk.refused("bad_arguments", "More.", "target", "end", "section", "One");
        desk.refused("bad_arguments", "More.", "target", "section", "section", "One", "search", "Second");
        desk.refused("no_match", "More", "search", "Second", "section", "One");
        desk.write("More.", "target", "end", "start", 0, "end", 0, "search", "");

        assertThat(desk.text()).endsWith("Second./More.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<mark>New</mark>",
                "<b style=\"color: red\">New</b>",
                "<s1 color=\"red\">New</s1>",
                "[New](https://example.org \"A title\")",
                "New <n text=\"4.\"/> words",
                "<table><tr><td align=\"right\">New</td></tr></table>"
            })
    void markupThatWouldHaveNoEffectIsRefused(String markdown) {
        desk.refused("bad_markdown", markdown, "target", "end");
    }

    @Test
    void theAlignmentOfColumnsThatAreThereIsNotClaimed() {
        desk.write("| a | b |\n|---|---|\n| c | 1 |", "target", "end");
        JsonNode result = desk.call(
                "apply_markdown", "target", "full", "markdown", desk.markdown().replaceFirst("--- \\|\n", "--: |\n"));
        assertThat(result.get("notes").toString()).contains("format_text");
    }

    @Test
    void aChangedNumberOrSpanOfCellsIsRefused() {
        desk.write("| a | b |\n|---|---|\n| c | d |", "target", "end");
        String table = "<table><tr><td colspan=\"2\">a</td><td>b</td></tr><tr><td>c</td><td>d</td></tr></table>";

        desk.refused("unsupported", desk.markdown().replaceFirst("(?s)\\|.*", table), "target", "full");
        desk.refused("generated", desk.markdown().replace("## Two", "## <n text=\"II\"/> Two"), "target", "full");
    }
}
