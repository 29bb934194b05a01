package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The logic of the tool {@code format_text}. */
class FormatTextTest {
    private final MemoryDesk desk = new MemoryDesk(h(1, "Rent")
            + p("Pay " + span("B", "monthly") + " in advance.")
            + h(1, "Rest")
            + MemoryDesk.locked(p("Fixed."))
            + p("End."));

    @Test
    void aHeadingStyleGoesOnlyToASectionsHeading() {
        desk.ok("format_text", "section", "Rent", "style", "h2");

        assertThat(styles()).containsExactly("Heading 2", "Standard", "Heading 1", "Standard", "Standard");
    }

    @Test
    void anotherStyleGoesOnlyToRunningTextThatIsFree() {
        JsonNode result = desk.ok("format_text", "target", "full", "style", "text_body");

        assertThat(styles()).containsExactly("Heading 1", "Text body", "Heading 1", "Standard", "Text body");
        assertThat(result.get("notes").toString()).contains("1 protected");
    }

    @Test
    void aColourGoesToItsWordsOnce() {
        desk.ok("format_text", "search", "advance", "color", "red");

        assertThat(desk.markdown()).contains("Pay **monthly** in <s1>advance</s1>.");
        desk.unchanged("format_text", "search", "advance", "color", "#F00");
    }

    @Test
    void clearingRemovesWhatWasSetByHand() {
        desk.ok("format_text", "search", "monthly", "clear", true);

        assertThat(desk.markdown()).contains("Pay monthly in advance.");
    }

    @Test
    void withNothingToApplyItTellsTheStyles() {
        assertThat(desk.ok("format_text").get("styles").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Standard", "Heading 1");
        assertThat(desk.ok("format_text", "search", "Rent").findValuesAsText("paragraph_style"))
                .containsExactly("Heading 1");
    }

    @Test
    void whatCannotBeDoneIsRefused() {
        JsonNode unknown = desk.fails("unknown_style", "format_text", "search", "End", "style", "Qotations");
        assertThat(unknown.at("/nearest/0").asText()).isEqualTo("Quotations");
        desk.fails("bad_arguments", "format_text", "target", "full", "style", "Heading 1");
        desk.fails("bad_arguments", "format_text", "search", "End", "color", "reddish");
        desk.fails("bad_arguments", "format_text", "search", "End", "size", 1000);
        desk.fails("protected", "format_text", "search", "Fixed", "color", "red");
    }

    private List<String> styles() {
        return desk.document.snapshot().paragraphs().stream()
                .map(it -> it.role().style())
                .toList();
    }
}
