package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Search and replace, and the links that it meets. */
class ReplacingTest {
    @Test
    void aSearchTakesWholeWordsAndCountsTheRest() {
        var desk = new MemoryDesk(p("The current parent pays the rent."));

        JsonNode result = desk.write("fee", "search", "rent", "all_matches", true);

        assertThat(desk.text()).isEqualTo("The current parent pays the fee.");
        assertThat(result.get("notes").toString()).contains("2 further", "whole_words");
    }

    @Test
    void wholeWordsCanBeSwitchedOffOrInsistedOn() {
        var desk = new MemoryDesk(p("A colour, and colourful."));

        assertThat(desk.ok("find_text", "search", "colour", "whole_words", true).get("matches"))
                .hasSize(1);
        desk.refused("no_match", "o", "search", "ou", "all_matches", true, "whole_words", true);
        desk.write("color", "search", "colour", "all_matches", true, "whole_words", false);

        assertThat(desk.text()).isEqualTo("A color, and colorful.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            VENDOR: Vendor staff tell the vendor.  | vendor   | supplier         | SUPPLIER: Supplier staff tell the supplier.
            VENDOR: Vendor staff tell the vendor.  | Vendor   | Supplier         | SUPPLIER: Supplier staff tell the supplier.
            The Vendor’s goods, the vendor.        | vendor   | supplier         | The Supplier’s goods, the supplier.
            Due Date, due date, Due date, DUE DATE | due date | last day         | Last Day, last day, Last day, LAST DAY
            The phone. Phone us.                   | phone    | iPhone           | The iPhone. iPhone us.
            the firm and the Firm                  | firm     | Acme             | the Acme and the Acme
            Acme, ACME and acme                    | acme     | ACME             | ACME, ACME and ACME
            Weg und WEG                            | weg      | straße           | Straße und STRASSE
            """)
    void aReplacementTakesTheCapitalsOfEachMatch(String text, String search, String markdown, String wanted) {
        var desk = new MemoryDesk(p(text));

        desk.write(markdown, "search", search, "all_matches", true, "case_sensitive", false);

        assertThat(desk.text()).isEqualTo(wanted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mailto:old@example.org   | old@example.org | old@example.org | new@example.net | [new@example.net](mailto:new@example.net)
            mailto:old@example.org   | old@example.org | example.org     | example.net     | [old@example.net](mailto:old@example.net)
            https://www.example.org/ | www.example.org | www.example.org | example.net/a   | [example.net/a](https://example.net/a)
            https://example.org/     | our site        | our site        | example.net     | [example.net](https://example.org/)
            """)
    void aLinkThatShowsItsAddressFollowsTheNewOne(
            String address, String shown, String search, String markdown, String wanted) {
        var desk = new MemoryDesk(p("Go to " + link(address, shown) + " today."));

        desk.write(markdown, "search", search);

        assertThat(desk.markdown()).isEqualTo("Go to " + wanted + " today.");
    }

    @Test
    void anOldLinkAroundANewAddressFollowsIt() {
        var desk = new MemoryDesk(p("Ask " + link("mailto:a@example.org", "a@example.org") + "."));

        desk.write(desk.markdown().replace("[a@", "[b@"), "target", "full");

        assertThat(desk.markdown()).isEqualTo("Ask [b@example.org](mailto:b@example.org).");
    }

    @Test
    void aLinkToAPlaceIsResolvedOrRefused() {
        var desk = new MemoryDesk(h(1, "Late Payment") + p("<text:bookmark text:name=\"Rates\"/>See here and there."));

        JsonNode refusal = desk.refused("bad_markdown", "[here](#nowhere)", "search", "here");
        desk.write("[here](#late-payment)", "search", "here");
        desk.write("[there](#rates)", "search", "there");

        assertThat(refusal.get("places").toString()).contains("#Rates");
        assertThat(desk.markdown()).endsWith("See [here](<#Late Payment\\|outline>) and [there](#Rates).");
    }

    private static String link(String address, String text) {
        return "<text:a xlink:href=\"" + address + "\">" + text + "</text:a>";
    }
}
