package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A span whose tag is missing follows its own words, or goes with them. Braces stand for raised letters. */
class MissingTagsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            We meet on the 3{rd} floor of the town hall. | Wir treffen uns im 3. Stock des Rathauses. | Wir treffen uns im 3. Stock des Rathauses.
            We meet on the 3{rd} floor.       | We meet on the third floor.        | We meet on the third floor.
            We meet on the 3{rd} floor.       | We meet on the 14th floor.         | We meet on the 14{th} floor.
            It has 20 m{2} of garden.         | Der Garten ist 20 m2 groß.         | Der Garten ist 20 m{2} groß.
            It has 20 m{2} of garden.         | It has 20 km2 of garden.           | It has 20 km{2} of garden.
            Drink H{2}O daily.                | Drink water daily.                 | Drink water daily.
            Pay {now} or never at all.        | Pay later or never at all, now.    | Pay later or never at all, {now}.
            Pay {within 30 days} or else go.  | Pay within 45 days or else go.     | Pay {within 45 days} or else go.
            Pay {thirty days} late or go.     | Pay ten days late or go.           | Pay {ten days} late or go.
            Pay {now} or never at all.        | Pay later or never at all.         | Pay later or never at all.
            """)
    void afterReading(String text, String markdown, String wanted) {
        MemoryDesk desk = raised(text);
        desk.read();

        JsonNode result = desk.write(markdown, "target", "full");

        assertThat(shown(desk)).isEqualTo(wanted);
        assertThat(result.get("notes")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            It is on the 3{rd} floor.     | 3rd             | 4th            | It is on the 4{th} floor.
            It is on the 3{rd} floor.     | rd floor        | . Stock        | It is on the 3. Stock.
            It is on the 3{rd} floor.     | 3rd floor       | ground floor   | It is on the ground floor.
            Pay in {thirty} days or go.   | thirty          | forty five     | Pay in {forty five} days or go.
            Pay in {thirty} days or go.   | in thirty days  | in ten days    | Pay in {ten} days or go.
            Pay in {thirty} days or go.   | thirty days     | two weeks      | Pay in {two} weeks or go.
            """)
    void bySearch(String text, String search, String markdown, String wanted) {
        MemoryDesk desk = raised(text);

        desk.write(markdown, "search", search);

        assertThat(shown(desk)).isEqualTo(wanted);
    }

    @Test
    void aTagThatStaysIsNamedOnlyWhereThatIsNews() {
        var desk = new MemoryDesk(p("Sales " + span("Red", "rose") + note("Audit.") + " sharply."));

        assertThat(desk.write("Sales rose fast", "search", "Sales rose sharply").get("notes"))
                .isEmpty();
        JsonNode result = desk.call(
                "apply_markdown", "target", "full", "markdown", desk.markdown().replaceAll("</?s\\d>", ""));

        assertThat(result.get("status").asText()).isEqualTo("unchanged");
        assertThat(result.get("notes").toString()).contains("<s1>", "remove");
    }

    private static MemoryDesk raised(String text) {
        return new MemoryDesk(p(text.replaceAll("\\{(.*?)}", span("Up", "$1"))));
    }

    private static String shown(MemoryDesk desk) {
        return desk.markdown().replaceAll("<s\\d+>", "{").replaceAll("</s\\d+>", "}");
    }

    @Test
    void aSearchThatIsOnlyATagNamesTheRemedy() {
        var desk = new MemoryDesk(p("Sales rose" + note("Audit.") + " sharply."));
        desk.read();
        assertThat(desk.refused("no_match", "", "search", "[^1]").get("message").asText())
                .contains("A tag by itself", "remove");
    }
}
