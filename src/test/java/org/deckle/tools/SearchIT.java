package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.odt;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import org.deckle.laws.Export;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.deckle.tools.locate.SearchResolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedOffice.class)
class SearchIT {
    @Test
    void aRowDescribesItsMatch(Office office) {
        String body = "Some words. ".repeat(30) + "The rent is due. " + "More words. ".repeat(30) + "End.";
        Desk desk = Desk.of(office, h(1, "Rent") + p(body) + h(1, "Other"));

        JsonNode matches = desk.find("rent");

        assertThat(matches.get(0)).hasToString("""
                {"start":0,"end":4,"text":"Rent","heading":"Rent","section_end":747,\
                "excerpt":"Rent","excerpt_is":"matched_passage","body_length":4}""");
        JsonNode row = matches.get(1);
        assertThat(row.get("heading").asText()).isEqualTo("Rent");
        assertThat(row.get("excerpt").asText()).contains("words. The rent is due. More");
        assertThat(row.get("body_length").asInt()).isEqualTo(body.length());
        assertThat(row.get("read_full").asText()).isEqualTo("get_markdown(scope=range, start=5, end=746)");
    }

    @Test
    void startLimitAndCaseNarrowTheList(Office office) {
        Desk desk = Desk.of(office, p("Fee " + "fee ".repeat(24) + "end"));

        assertThat(desk.find("fee")).hasSize(20);
        JsonNode page = desk.ok("find_text", "search", "fee", "start", 8, "limit", 2);
        assertThat(page.get("total").asInt()).isEqualTo(23);
        assertThat(page.get("matches").findValuesAsText("start")).containsExactly("8", "12");
        assertThat(desk.ok("find_text", "search", "Fee", "case_sensitive", true).get("matches"))
                .hasSize(1);
        assertThat(desk.find("rent")).isEmpty();
    }

    @Test
    void kindsOfSpaceQuoteDashAndAccentMatchAndTheDocumentKeepsItsOwn(Office office) {
        String own = "The “cafe\u0301” isn’t\u00A0open 9–5 to\u00ADday";
        Desk desk = Desk.of(office, p(own + " at all."));

        assertThat(desk.only("the \"café\" isn't open 9-5 today").get("text").asText())
                .isEqualTo(own);
        desk.write("The \"café\" isn't shut 9-5 today", "search", "The \"café\" isn't open 9-5 today");

        assertThat(desk.text()).isEqualTo(own.replace("open", "shut") + " at all.");
    }

    @Test
    void aSearchMayBeMarkdownAndSpanRunsAndParagraphs(Office office) {
        Desk desk = Desk.of(
                office,
                p("See Costs: 2*3 (a+b) $1.")
                        + h(2, "Costs")
                        + p("Pay " + span("B", "now") + note("Net.") + " please."));
        desk.read();

        assertThat(desk.only("## Costs").get("start").asInt()).isEqualTo(25);
        assertThat(desk.only("Costs\nPay now").get("text").asText()).isEqualTo("Costs\nPay now");
        assertThat(desk.only("Pay **now**[^1] please").get("text").asText()).isEqualTo("Pay now please");
        assertThat(desk.only("2*3 (a+b) $1").get("start").asInt()).isEqualTo(11);
        assertThat(desk.only("2\\*3").get("text").asText()).isEqualTo("2*3");
        assertThat(desk.find("please.\nNet")).isEmpty();
    }

    @Test
    void aSearchAsLongAsTheLimitIsAnswered(Office office) {
        String words = "a b ".repeat(SearchResolver.LONGEST_SEARCH / 4 - 1) + "end";
        Desk desk = Desk.of(office, p(words));

        assertThat(desk.only(words).get("end").asInt()).isEqualTo(words.length());
        assertThat(desk.find("1".repeat(SearchResolver.LONGEST_SEARCH))).isEmpty();
    }

    @Test
    void aWriteNeedsExactlyOneMatchOrAllMatches(Office office) {
        Desk desk = Desk.of(office, p("The rent is due.", "The deposit is due."));

        assertThat(desk.refused("no_match", "x", "search", "deposit was due")
                        .at("/nearest/excerpt")
                        .asText())
                .isEqualTo("The deposit is due.");
        assertThat(desk.refused("no_match", "x", "search", "Rent")
                        .at("/nearest/text")
                        .asText())
                .isEqualTo("rent");
        JsonNode several = desk.refused("several_matches", "x", "search", "due");
        desk.write("held", at(several.get("matches").get(1)));

        assertThat(desk.text()).isEqualTo("The rent is due.\nThe deposit is held.");
    }

    @Test
    void whatIsFoundIsWhatIsReadAndChangedInEveryPlace(Office office) {
        String frame = "<draw:frame text:anchor-type=\"paragraph\" svg:width=\"5cm\"><draw:text-box>" + p("🌉 fee 3")
                + "</draw:text-box></draw:frame>";
        String table = "<table:table><table:table-column/><table:table-row><table:table-cell>" + p("🌉 fee 4")
                + "</table:table-cell></table:table-row></table:table>";
        Desk desk = Desk.of(odt(p("🌉 fee 1" + note("🌉 fee 2") + frame) + table + p("End"))
                .withMasterPage("<style:header>" + p("🌉 fee 5") + "</style:header><style:footer>" + p("🌉 fee 6")
                        + "</style:footer>")
                .open(office));
        Export before = desk.export();

        JsonNode matches = desk.find("fee");

        assertThat(matches).hasSize(6);
        for (JsonNode match : matches) {
            assertThat(desk.markdown(at(match))).isEqualTo("fee");
            desk.write("service charge", at(match));
        }
        desk.export().assertSameAs(before.replacing("fee", "service charge"));
    }
}
