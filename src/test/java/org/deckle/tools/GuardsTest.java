package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import org.deckle.document.Savepoint;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSpec;
import org.junit.jupiter.api.Test;

/** What stands between a call and the document: the mode, the document's state, and the slips of small models. */
class GuardsTest {
    private final MemoryDesk desk = new MemoryDesk(h(1, "Rent") + p("Pay within 30 days of receipt."));

    @Test
    void askModeReadsButNeverWrites() {
        desk.set(Mode.ASK, 0);

        assertThat(desk.tools.specs(Integer.MAX_VALUE))
                .extracting(ToolSpec::name)
                .contains("get_markdown")
                .doesNotContain("apply_markdown");
        desk.ok("comment", "action", "list");
        assertEveryWriteIsRefused("read_only");
    }

    @Test
    void aReadOnlyDocumentIsStillRead() {
        desk.document.makeReadOnly();

        assertThat(desk.markdown()).startsWith("# Rent");
        assertEveryWriteIsRefused("read_only");
    }

    @Test
    void aClosedDocumentRefusesEverything() {
        desk.read();
        desk.document.close();

        desk.fails("document_closed", "get_markdown");
        assertEveryWriteIsRefused("document_closed");
    }

    @Test
    void aModelsRepeatedWriteIsMadeOnceAndAMacrosEachTime() {
        desk.write("Macro.", "target", "end");
        desk.write("Macro.", "target", "end");
        desk.beginModelTurn();
        desk.write("Model.", "target", "end");

        desk.unchanged("apply_markdown", "target", "end", "markdown", "Model.");
        assertThat(desk.text()).endsWith("receipt./Macro./Macro./Model.");
    }

    @Test
    void aRemarkBeforeTheTextIsRefusedOnce() {
        String markdown = "Here is the revised text:\n\nPay now.";
        desk.beginModelTurn();

        desk.refused("bad_markdown", markdown, "section", "Rent");
        desk.write(markdown, "section", "Rent");

        assertThat(desk.text()).isEqualTo("Rent/Here is the revised text:/Pay now.");
    }

    @Test
    void numbersThatJustMissThoseHandedOutAreQuestioned() {
        desk.beginModelTurn();
        JsonNode days = desk.only("30 days");

        JsonNode refusal = desk.refused(
                "bad_range",
                "a week",
                "start",
                days.get("start"),
                "end",
                days.get("end").asInt() + 1);

        assertThat(refusal.get("message").asText()).contains("start 16 and end 23");
    }

    @Test
    void aMisnamedSearchDoesNotReplaceTheSection() {
        desk.refused("bad_arguments", "45", "section", "Rent", "old_text", "30");
    }

    @Test
    void anUnknownToolAndBrokenArgumentsAreAnswered() {
        assertThat(desk.fails("unknown_tool", "replace_text").get("message").asText())
                .contains("apply_markdown");
        assertThat(desk.tools.call("find_text", "{\"search\": \"Pay").code()).isEqualTo("bad_arguments");
    }

    @Test
    void anAttemptIsTakenBackAroundTheUsersTyping() {
        desk.set(Mode.SUGGEST, 0);
        Attempt attempt = desk.tools.attempt();
        desk.beginModelTurn();
        desk.write("45", "search", "30");
        attempt.end();
        desk.document.typeBefore("Rent", "The ");

        assertThat(attempt.takeBack()).isEqualTo(Savepoint.Outcome.RESTORED);
        assertThat(desk.text()).isEqualTo("The Rent/Pay within 30 days of receipt.");
    }

    private void assertEveryWriteIsRefused(String code) {
        desk.refused(code, "45", "search", "30");
        desk.fails(code, "comment", "action", "add", "search", "30", "text", "Why?");
        desk.fails(code, "format_text", "search", "30", "color", "red");
    }
}
