package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.deckle.laws.Export;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The Summary of a CV with a table, an emoji and the word "Summary" above the heading is translated. */
@ExtendWith(SharedOffice.class)
class SummaryIT {
    private static final List<String> ENGLISH = List.of("A legendary engineer", "twenty years", "My team has won");
    private static final List<String> FINNISH =
            List.of("Legendaarinen insinööri", "kaksikymmentä vuotta", "Tiimini on voittanut");

    @Test
    void bySearchInMarkdown(Office office) {
        Desk cv = Desk.of(office.openSampleCv());
        Export before = cv.export();

        JsonNode result = cv.write(
                "## Yhteenveto\n\nLegendaarinen insinööri",
                "target",
                "search",
                "search",
                "## Summary\n\nA legendary engineer");

        assertThat(result.get("replacements").asInt()).isEqualTo(1);
        assertTranslated(cv, before, 1);
    }

    @Test
    void bySearchForTheWholeSectionAsItWasRead(Office office) {
        Desk cv = Desk.of(office.openSampleCv());
        Export before = cv.export();
        String section = cv.markdown("section", "Summary");

        cv.write(translated(section), "search", section);

        assertTranslated(cv, before, 3);
    }

    @Test
    void byFindingReadingAndReplacingARange(Office office) {
        Desk cv = Desk.of(office.openSampleCv());
        Export before = cv.export();

        JsonNode matches = cv.find("Summary");
        assertThat(matches).hasSize(2);
        assertThat(matches.get(0).has("section_end")).isFalse();
        JsonNode heading = matches.get(1);
        assertThat(cv.markdown(at(heading))).isEqualTo("## Summary");
        JsonNode section = cv.read("scope", "range", "start", heading.get("start"), "end", heading.get("section_end"));
        String markdown = section.get("markdown").asText();
        assertThat(markdown.strip()).startsWith("## Summary\n\nA legendary").endsWith("more than a week.");
        cv.write(translated(markdown), at(section, "target", "range"));

        assertTranslated(cv, before, 3);
    }

    private static String translated(String markdown) {
        String text = markdown.replace("## Summary", "## Yhteenveto");
        for (int i = 0; i < ENGLISH.size(); i++) {
            text = text.replace(ENGLISH.get(i), FINNISH.get(i));
        }
        return text;
    }

    private static void assertTranslated(Desk cv, Export before, int phrases) {
        Export expected = before.replacing("Summary", "Yhteenveto").replacing("The Yhteenveto", "The Summary");
        for (int i = 0; i < phrases; i++) {
            expected = expected.replacing(ENGLISH.get(i), FINNISH.get(i));
        }
        cv.export().assertSameAs(expected);
        cv.undo();
        cv.export().assertSameAs(before);
    }
}
