package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.assertError;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.deckle.laws.Export;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.locate.SearchResolver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every scope and target, and the ways in which arguments may come. */
@ExtendWith(SharedOffice.class)
class TargetsIT {
    private static final String WHOLE = "# Rent\n\nPay 🌉 monthly.\n\n# Deposit\n\nTwo months.";

    private Desk desk;

    @BeforeEach
    void open(Office office) {
        desk = Desk.of(office, h(1, "Rent") + p("Pay 🌉 monthly.") + h(1, "Deposit") + p("Two months."));
    }

    @Test
    void readsEveryScope() {
        desk.document().select(desk.document().find("monthly"));

        JsonNode full = desk.read();

        assertThat(List.of(full.get("start"), full.get("end"), full.get("document_length")))
                .hasToString("[0, 40, 40]");
        assertThat(full.has("omitted")).isFalse();
        assertThat(desk.markdown("scope", "full")).isEqualTo(WHOLE);
        assertThat(desk.markdown("scope", "selection")).isEqualTo("monthly");
        assertThat(desk.markdown("scope", "range", "start", 11, "end", 18)).isEqualTo("monthly");
        assertThat(desk.markdown("scope", "section", "section", "Rent")).isEqualTo("# Rent\n\nPay 🌉 monthly.");
        assertThat(desk.markdown("scope", "outline"))
                .isEqualTo("# Rent (start 0, end 20)\n# Deposit (start 20, end 40)");
        assertThat(desk.markdown("start", 28)).isEqualTo("Two months.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "target":"range","start":11,"end":18     | weekly     | Rent/Pay 🌉 weekly./Deposit/Two months.
            "start":11,"end":11                      | 'twice '   | Rent/Pay 🌉 twice monthly./Deposit/Two months.
            "start":9,"end":11                       | ''         | Rent/Pay monthly./Deposit/Two months.
            "start":5,"end":20                       | Never.     | Rent/Never./Deposit/Two months.
            "start":40,"end":40                      | Signed.    | Rent/Pay 🌉 monthly./Deposit/Two months./Signed.
            "target":"section","section":"Rent"      | Never.     | Rent/Never./Deposit/Two months.
            "section":"Rent"                         | # Fee\\nNo | Fee/No/Deposit/Two months.
            "section":"Rent"                         | ''         | Deposit/Two months.
            "section":"Deposit"                      | ''         | Rent/Pay 🌉 monthly.
            "target":"search","search":"Two"         | Six        | Rent/Pay 🌉 monthly./Deposit/Six months.
            "search":"month","section":"Deposit"     | week       | Rent/Pay 🌉 monthly./Deposit/Two weeks.
            "target":"selection"                     | weekly     | Rent/Pay 🌉 weekly./Deposit/Two months.
            "target":"beginning"                     | Lease      | Lease/Rent/Pay 🌉 monthly./Deposit/Two months.
            "target":"end"                           | Signed.    | Rent/Pay 🌉 monthly./Deposit/Two months./Signed.
            "target":"full"                          | Void.      | Void.
            "target":" Range ","start":"11","end":18.0 | weekly   | Rent/Pay 🌉 weekly./Deposit/Two months.
            "search":"month","allMatches":"true"     | week       | Rent/Pay 🌉 weekly./Deposit/Two weeks.
            "search":"two","case_sensitive":"false"  | Six        | Rent/Pay 🌉 monthly./Deposit/Six months.
            "search":"Two","section":"","start":null,"remove":[] | Six | Rent/Pay 🌉 monthly./Deposit/Six months.
            "section":"Rent","start":0,"end":0,"search":"" | Never. | Rent/Never./Deposit/Two months.
            """)
    void writesToEveryTargetInOneUndoStep(String arguments, String markdown, String expected) {
        desk.document().select(desk.document().find("monthly"));
        Export before = desk.export();

        JsonNode result =
                desk.assistant().call("apply_markdown", "{" + arguments + ",\"markdown\":\"" + markdown + "\"}");

        assertThat(result.get("status").asText()).as(result.toString()).isEqualTo("ok");
        assertThat(desk.text().replace('\n', '/')).isEqualTo(expected);
        assertThat(result.get("replacements").asInt()).isEqualTo(arguments.contains("allMatches") ? 2 : 1);
        assertThat(result.get("notes").isArray()).isTrue();
        desk.undo();
        desk.export().assertSameAs(before);
    }

    @Test
    void theResultGivesTheRangeOfTheNewText() {
        assertThat(desk.markdown(at(desk.write("every other week", "search", "monthly"))))
                .isEqualTo("every other week");
        assertThat(desk.markdown(at(desk.write("A\n\nB", "target", "end")))).isEqualTo("A\n\nB");
        assertThat(desk.markdown(at(desk.write("C", "target", "beginning")))).isEqualTo("C");
        assertThat(desk.markdown(at(desk.write("# Bond\n\nNone", "section", "Deposit"))))
                .isEqualTo("# Bond\n\nNone");
    }

    @Test
    void writingBackIsUnchanged() {
        JsonNode result = desk.call("apply_markdown", "markdown", desk.markdown(), "target", "full");

        assertThat(result.get("status").asText()).isEqualTo("unchanged");
        assertThat(result.get("replacements").asInt()).isZero();
        assertThat(desk.document().isModified()).isFalse();
        assertThat(desk.document().undoManager().isUndoPossible()).isFalse();
    }

    @Test
    void takesLinesAndKeepsTheDigitsOfANumber() {
        desk.ok("apply_markdown", "markdown", List.of("# Fee", "", "Ten."), "section", "Rent");
        desk.assistant().call("apply_markdown", "{\"markdown\": 10.50, \"search\": \"Ten\"}");

        assertThat(desk.markdown("section", "Fee")).isEqualTo("# Fee\n\n10.50.");
    }

    @Test
    void refusesWhatIsNotCertain() {
        desk.refused("bad_arguments", "x");
        desk.refused("bad_arguments", "x", "target", "everything");
        desk.refused("bad_arguments", "x", "target", "range", "start", 5);
        desk.refused("bad_arguments", "x", "start", 5.5, "end", 8);
        desk.refused("bad_arguments", "x", "section", "Rent", "start", 28, "end", 31);
        desk.refused("bad_arguments", "x", "search", "Two", "all_matches", "perhaps");
        desk.refused("bad_range", "x", "start", 8, "end", 5);
        desk.refused("bad_range", "x", "start", -1, "end", 5);
        desk.refused("bad_range", "x", "start", 28, "end", 41);
        desk.refused("splits_word", "x", "start", 12, "end", 18);
        desk.refused("splits_word", "x", "start", 11, "end", 16);
        assertError(desk.call("apply_markdown", "search", "Two"), "bad_arguments");
        assertError(desk.call("apply_markdown", "search", "Two", "markdown", null), "bad_arguments");
        assertError(desk.call("get_markdown", "start", 28, "end", 41), "bad_range");
        assertError(desk.call("find_text", "search", ""), "bad_arguments");
        assertError(desk.assistant().call("find_text", "{\"search\": \"Two"), "bad_arguments");
        assertThat(desk.markdown()).isEqualTo(WHOLE);
    }

    @Test
    void refusesInputPastALimit() {
        desk.refused("too_large", "x ".repeat(Arguments.LONGEST / 2), "target", "end");
        desk.refused("too_large", "x", "search", "x ".repeat(SearchResolver.LONGEST_SEARCH));
        desk.refused("too_large", "x", "section", " ".repeat(100_000) + "x");
        desk.refused("too_large", "x", "search", "Two", "remove", "o".repeat(1_000_000));
        desk.refused("too_large", "> ".repeat(5_000) + "x", "target", "end");
        assertError(desk.assistant().call("find_text", "{\"search\":" + "[".repeat(5_000)), "too_large");
    }

    @Test
    void anEmptyDocumentGetsNoBlankLine(Office office) {
        Desk blank = Desk.of(office.openBlank());

        blank.write("# Lease\n\nText.", "target", "end");

        assertThat(blank.text()).isEqualTo("Lease\nText.");
    }

    @Test
    void theEndIsThatOfTheBody(Office office) {
        Desk noted = Desk.of(office, p("Rent" + note("Net.")));

        noted.write("Signed.", "target", "end");

        assertThat(noted.markdown()).isEqualTo("Rent[^1]\n\nSigned.\n\n[^1]: Net.");
    }

    @Test
    void barredTextIsRefusedOrLeftWithANote(Office office) {
        Desk locked = Desk.of(
                office,
                p("Free fee.") + "<text:section text:name=\"S\" text:protected=\"true\">" + p("Fixed fee.")
                        + "</text:section>" + p("Page <text:page-number>1</text:page-number>"));

        locked.refused("protected", "Loose", "search", "Fixed");
        locked.refused("generated", "2", "search", "1");
        JsonNode partly = locked.write("rent", "search", "fee", "all_matches", true);

        assertThat(locked.text()).startsWith("Free rent.\nFixed fee.");
        assertThat(partly.get("replacements").asInt()).isEqualTo(1);
        assertThat(partly.get("notes").toString()).contains("protected");
    }
}
