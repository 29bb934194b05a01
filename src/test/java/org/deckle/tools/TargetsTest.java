package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which text a call's arguments name, and when they name none for certain. */
class TargetsTest {
    private final MemoryDesk desk =
            new MemoryDesk(h(1, "Rent") + p("Pay 🌉 monthly.") + h(1, "Deposit") + p("Two months."));

    @Test
    void whatIsFoundIsWhatIsReadAndWritten() {
        JsonNode match = desk.only("🌉 monthly");
        assertThat(desk.markdown(at(match))).isEqualTo("🌉 monthly");

        JsonNode written = desk.write("by the **week**", at(match));

        assertThat(desk.markdown(at(written))).isEqualTo("by the **week**");
        assertThat(desk.markdown("section", "Rent")).isEqualTo("# Rent\n\nPay by the **week**.");
        assertThat(desk.markdown("scope", "outline"))
                .isEqualTo("# Rent (start 0, end 22)\n# Deposit (start 22, end 42)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "start":11,"end":18                  | weekly     | Rent/Pay 🌉 weekly./Deposit/Two months.
            "start":11,"end":11                  | 'twice '   | Rent/Pay 🌉 twice monthly./Deposit/Two months.
            "start":5,"end":20                   | Never.     | Rent/Never./Deposit/Two months.
            "section":"Rent"                     | Never.     | Rent/Never./Deposit/Two months.
            "section":"Rent"                     | # Fee\\nNo | Fee/No/Deposit/Two months.
            "section":"Rent"                     | ''         | Deposit/Two months.
            "section":"Deposit"                  | ''         | Rent/Pay 🌉 monthly.
            "search":"months","section":"Deposit" | weeks     | Rent/Pay 🌉 monthly./Deposit/Two weeks.
            "search":"two","case_sensitive":false | Six       | Rent/Pay 🌉 monthly./Deposit/Six months.
            "search":"month","all_matches":true  | week       | Rent/Pay 🌉 weekly./Deposit/Two weeks.
            "target":"selection"                 | weekly     | Rent/Pay 🌉 weekly./Deposit/Two months.
            "target":"beginning"                 | Lease      | Lease/Rent/Pay 🌉 monthly./Deposit/Two months.
            "target":"end"                       | Signed.    | Rent/Pay 🌉 monthly./Deposit/Two months./Signed.
            "target":"full"                      | Void.      | Void.
            """)
    void everyTargetIsWrittenAndCanBeRejected(String arguments, String markdown, String expected) {
        String before = desk.markdown();
        desk.set(Mode.SUGGEST, 0);
        desk.document.select(desk.document.find("monthly"));
        desk.tools.beginTurn();

        ToolResult result = desk.tools.call("apply_markdown", "{" + arguments + ",\"markdown\":\"" + markdown + "\"}");

        assertThat(desk.text()).as(result.json()).isEqualTo(expected);
        assertThat(desk.tools.reject().body().get("changes").asInt()).isPositive();
        assertThat(desk.markdown()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Terms\n\nSome **bold**, *italic* and [linked](https://example.org/) words.",
                "- One\n- Two",
                "1. One\n2. Two",
                "> Quoted.",
                "| a | b |\n| --- | --- |\n| c | d |\n\nAfter.",
                "Noted.[^1]\n\n[^1]: The note."
            })
    void whatIsWrittenReadsBackAndWritingThatBackChangesNothing(String markdown) {
        desk.write(markdown.replace("[^1]", "[^new]"), "target", "end");

        assertThat(desk.markdown()).endsWith("Two months.\n\n" + markdown);
        desk.unchanged("apply_markdown", "markdown", desk.markdown(), "target", "full");
    }

    @Test
    void whatTheMarkdownDoesNotMentionSurvives() {
        var noted = new MemoryDesk(p("Pay " + span("Red", "now") + note("Net.") + " please."));

        noted.write("Settle", "search", "Pay");

        assertThat(noted.markdown()).isEqualTo("Settle <s1>now</s1>[^1] please.\n\n[^1]: Net.");
    }

    @Test
    void anUncertainTargetIsRefused() {
        desk.refused("bad_arguments", "x");
        desk.refused("bad_arguments", "x", "target", "everything");
        desk.refused("bad_arguments", "x", "section", "Rent", "start", 28, "end", 31);
        desk.refused("bad_range", "x", "start", 8, "end", 5);
        desk.refused("bad_range", "x", "start", 28, "end", 41);
        desk.refused("splits_word", "x", "start", 12, "end", 18);
        desk.refused("no_match", "x", "search", "yearly");
        desk.refused("several_matches", "x", "search", "month");
        desk.refused("no_section", "x", "section", "Pets");
        new MemoryDesk(h(1, "Rent") + p("A.") + h(1, "Rent") + p("B."))
                .refused("several_sections", "x", "section", "Rent");
    }

    @Test
    void protectedTextIsRefusedOrLeftWithANote() {
        var locked = new MemoryDesk(p("Free fee.") + MemoryDesk.locked(p("Fixed fee.")) + p("End."));

        locked.refused("protected", "Loose", "search", "Fixed");
        JsonNode partly = locked.write("rent", "search", "fee", "all_matches", true);

        assertThat(locked.text()).isEqualTo("Free rent./Fixed fee./End.");
        assertThat(partly.get("replacements").asInt()).isEqualTo(1);
        assertThat(partly.get("notes").toString()).contains("protected");
    }

    @Test
    void aRewriteInJapaneseLeavesOnlyItsProtectedParagraph() {
        var desk = new MemoryDesk(p("賃料は毎月末日までに支払う。") + p("敷金は退去の後に返還する。") + MemoryDesk.locked(p("固定")) + p("End."));
        desk.read();

        desk.write("賃料は毎週末日までに支払う。\n\n敷金は退去の前に返還する。\n\n変更\n\nEnd.", "target", "full");

        assertThat(desk.text()).isEqualTo("賃料は毎週末日までに支払う。/敷金は退去の前に返還する。/固定/End.");
    }
}
