package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Text that was cut from a result cannot be overwritten unseen. */
@ExtendWith(SharedOffice.class)
class LongReadsIT {
    private static final String LINES = IntStream.range(10, 70)
            .mapToObj(i -> p("Line " + i + " says 🌉 something of note."))
            .collect(Collectors.joining());

    private Desk desk;

    @BeforeEach
    void open(Office office) {
        desk = Desk.of(office, h(1, "Long") + LINES + h(1, "Short") + p("Brief."));
    }

    @Test
    void aLongReadIsCutAtParagraphEndsAndNamesTheRest() {
        JsonNode cut = desk.read("section", "Long", "max_chars", 600);

        JsonNode omitted = cut.get("omitted");
        int length = omitted.get("end").asInt() - omitted.get("start").asInt();
        String marker = "[… " + length + " characters omitted …]";
        String markdown = cut.get("markdown").asText().stripTrailing();
        assertThat(markdown).contains("note.\n\n" + marker + "\n\nLine");
        assertThat(markdown.indexOf(marker)).isBetween(330, 430);
        assertThat(markdown.replace(marker, desk.markdown(at(omitted)))).isEqualTo(desk.markdown("section", "Long"));
    }

    @Test
    void aWriteOverTheOmittedPartIsRefusedUntilThatIsRead() {
        JsonNode cut = desk.read("section", "Long", "max_chars", 600);

        desk.refused("omission_marker", cut.get("markdown").asText(), at(cut));
        desk.refused("unread", "New.", at(cut));
        desk.refused("unread", "New.", "section", "Long");
        desk.refused("unread", "", "target", "full");
        desk.write("The first line", "search", "Line 10");
        desk.write("Briefer.", "section", "Short");
        desk.read(at(desk.refused("unread", "New.", "section", "Long").get("omitted")));
        desk.write("New.", "section", "Long");

        assertThat(desk.text()).isEqualTo("Long\nNew.\nShort\nBriefer.");
    }

    @Test
    void aPlainDeletionGoesAheadAndGivesTheAmount() {
        JsonNode omitted = desk.read("max_chars", 600).get("omitted");
        int length = omitted.get("end").asInt() - omitted.get("start").asInt();

        assertThat(desk.write("", "section", "Long").get("notes").toString()).contains(length + " characters");
        assertThat(desk.text()).isEqualTo("Short\nBrief.");
    }

    @Test
    void readingOnAtASmallBudgetShowsEverything() {
        desk.set("result_budget", 500);
        StringBuilder seen = new StringBuilder();

        JsonNode read = desk.read();
        for (int i = 0; i < 30 && read.has("omitted"); i++) {
            seen.append(read.get("markdown").asText());
            read = desk.read(at(read.get("omitted")));
        }

        assertThat(seen + read.get("markdown").asText())
                .contains(IntStream.range(10, 70).mapToObj(i -> "Line " + i).toList());
        desk.write("New.", "target", "full");
    }

    @Test
    void aNoteTooLongForTheBudgetIsLeftOutAndItsPassageIsShown(Office office) {
        Desk noted = Desk.of(office, h(1, "Sales") + p("Sales rose." + note("A long audit. ".repeat(200) + "End.")));
        noted.set("result_budget", 600);

        JsonNode read = noted.read("section", "Sales");

        assertThat(read.get("markdown").asText().strip()).isEqualTo("# Sales\n\nSales rose.[^1]");
        noted.refused("unread", "Sales fell.[^1]\n\n[^1]: Short.", "section", "Sales");
        noted.write("Sales fell.[^1]", "section", "Sales");
        assertThat(noted.markdown(at(read.get("omitted")))).contains("A long audit.", "End.");
    }
}
