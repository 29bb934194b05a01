package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** An old offset follows its text, or the call is refused. */
class OldOffsetsTest {
    private static final String LEASE = h(1, "Rent") + p("Pay within 30 days of receipt.", "Keep the receipt.");

    private final MemoryDesk desk = new MemoryDesk(LEASE);

    @Test
    void followsEditsTypingAndUndo() {
        JsonNode days = desk.only("30 days");
        JsonNode keep = desk.only("Keep");
        desk.write("A new first paragraph.", "target", "beginning");
        desk.document.typeBefore("30 days", "3 🌉 or ");

        desk.write("six weeks", at(days));
        assertThat(desk.text()).contains("Pay within 3 🌉 or six weeks of");
        desk.document.undo();
        assertThat(desk.markdown(at(days))).isEqualTo("30 days");

        desk.write("File", at(keep));
        assertThat(desk.text()).endsWith("30 days of receipt./File the receipt.");
    }

    @Test
    void typingInsideIsRefusedWithTheCurrentText() {
        JsonNode match = desk.only("within 30 days");
        desk.document.typeBefore("days", "working ");

        JsonNode refusal = desk.refused("stale_range", "at once", at(match));

        assertThat(refusal.get("markdown").asText()).isEqualTo("within 30 working days");
        desk.write("at once", at(refusal));
        assertThat(desk.text()).contains("Pay at once of");
    }

    @Test
    void aSectionThatWasTypedInIsRefusedByName() {
        String old = desk.markdown("section", "Rent");
        desk.document.typeOver("30", "45");

        desk.refused("stale_range", old.replace("Keep", "File"), "section", "Rent");
    }

    @Test
    void textThatIsGoneIsRefused() {
        JsonNode days = desk.only("30 days");
        desk.write("", "search", "within 30 days of ");

        desk.refused("stale_range", "x", at(days));
    }

    @Test
    void theSameNumbersForTwoPlacesNeedARevision() {
        var pets = new MemoryDesk(p("cat sat"));
        JsonNode cat = pets.only("cat");
        pets.document.typeBefore("cat", "dog and ");
        pets.only("dog");

        JsonNode places = pets.refused("ambiguous_range", "x", at(cat)).get("places");

        assertThat(places.findValuesAsText("text")).containsExactly("dog", "cat");
        pets.write("kitten", at(cat, "revision", places.at("/1/revision")));
        assertThat(pets.text()).isEqualTo("dog and kitten sat");
    }

    @Test
    void aNoteThatTheUserChangedIsNotOverwritten() {
        var noted = new MemoryDesk(p("Sales rose" + note("Audit 2024.") + " sharply."));
        JsonNode read = noted.read(at(noted.only("Sales rose sharply.")));
        noted.document.typeOver("2024", "2025");

        noted.refused("stale_range", read.get("markdown").asText().replace("rose", "fell"), at(read));
    }

    @Test
    void aReopenedDocumentRefusesOffsetsUntilTheyAreReadAgain() {
        JsonNode keep = desk.only("Keep");
        var again = new MemoryDesk(LEASE, desk.tools.checkpoint());

        again.refused("stale_range", "File", at(keep));
        again.write("File", at(again.only("Keep")));

        assertThat(again.text()).endsWith("/File the receipt.");
    }
}
