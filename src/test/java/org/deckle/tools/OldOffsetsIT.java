package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.odt;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.beans.XPropertySet;
import com.sun.star.uno.UnoRuntime;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** An old offset follows its text, or the call is refused. */
@ExtendWith(SharedOffice.class)
class OldOffsetsIT {
    private static final String LEASE = h(1, "Rent") + p("Pay within 30 days of receipt.", "Keep the receipt.");

    @Test
    void followsDecklesEditsAndTheirUndo(Office office) {
        Desk desk = Desk.of(office, LEASE);
        JsonNode days = desk.only("30 days");
        JsonNode keep = desk.only("Keep");

        desk.write("A new first paragraph.", "target", "beginning");
        desk.write("six weeks", at(days));
        assertThat(desk.markdown(at(days))).isEqualTo("six weeks");
        desk.undo();
        assertThat(desk.markdown(at(days))).isEqualTo("30 days");
        desk.undo();
        desk.write("File", at(keep));

        assertThat(desk.text()).isEqualTo("Rent\nPay within 30 days of receipt.\nFile the receipt.");
    }

    @Test
    void typingAtTheEdgeOrElsewhereIsNoReasonToRefuse(Office office) {
        Desk desk = Desk.of(office, LEASE);
        JsonNode read = desk.read(at(desk.only("30 days")));

        desk.typeBefore("Rent", "The 🌉 ");
        desk.typeBefore("30 days", "3 or ");
        desk.typeAfter("30 days", " or less");
        desk.write("45 nights", at(read));

        assertThat(desk.text()).startsWith("The 🌉 Rent\nPay within 3 or 45 nights or less of receipt.");
    }

    @Test
    void typingInsideIsRefusedWithTheCurrentText(Office office) {
        Desk desk = Desk.of(office, LEASE);
        JsonNode match = desk.only("within 30 days");

        desk.typeBefore("days", "working ");
        JsonNode refusal = desk.refused("stale_range", "at once", at(match));

        assertThat(refusal.get("markdown").asText()).isEqualTo("within 30 working days");
        desk.write("at once", at(refusal));
        assertThat(desk.text()).contains("Pay at once of");
    }

    @Test
    void aSectionThatWasTypedInIsRefusedByNameAndByNewerNumbers(Office office) {
        Desk desk = Desk.of(office, LEASE);
        String old = desk.markdown("section", "Rent").replace("Keep", "File");

        desk.typeOver("30", "45");
        desk.refused("stale_range", old, "section", "Rent");
        desk.typeOver("45", "120");
        JsonNode heading = desk.only("Rent");

        desk.refused("stale_range", old, "start", heading.get("start"), "end", heading.get("section_end"));
    }

    @Test
    void theUsersUndoMakesARangeGoodAgain(Office office) {
        Desk desk = Desk.of(office, LEASE);
        JsonNode read = desk.read("section", "Rent");
        desk.typeBefore("days", "working ");
        desk.find("Keep");

        desk.undo();
        desk.write("# Rent\n\nNone.", at(read));

        assertThat(desk.text()).isEqualTo("Rent\nNone.");
    }

    @Test
    void textThatIsGoneIsRefused(Office office) {
        Desk desk = Desk.of(office, LEASE);
        JsonNode days = desk.only("30 days");
        JsonNode keep = desk.only("Keep");

        desk.write("", "search", "within 30 days of ");
        desk.typeOver("Keep ", "");

        desk.refused("stale_range", "x", at(days));
        desk.refused("stale_range", "x", at(keep));
    }

    @Test
    void repeatedTextIsNeverMistaken(Office office) {
        Desk desk = Desk.of(office, p("Go now.", "Go now.", "Go now. Go now."));
        JsonNode matches = desk.find("Go now.");

        desk.write("", "start", 0, "end", 8);
        desk.write("Second.", at(matches.get(1), "revision", 1));
        assertThat(desk.text()).isEqualTo("Second.\nGo now. Go now.");
        desk.typeOver("Go now. ", "");

        desk.refused("stale_range", "Third.", at(matches.get(2), "revision", 1));
    }

    @Test
    void theSameNumbersForTwoPlacesNeedARevision(Office office) {
        Desk desk = Desk.of(office, p("cat sat"));
        JsonNode cat = desk.only("cat");
        desk.typeBefore("cat", "dog and ");
        assertThat(desk.only("dog").get("end")).isEqualTo(cat.get("end"));

        JsonNode places = desk.refused("ambiguous_range", "x", at(cat)).get("places");

        assertThat(places.findValuesAsText("text")).containsExactly("dog", "cat");
        desk.write("kitten", at(cat, "revision", places.at("/1/revision")));
        desk.write("puppy", at(cat, "revision", places.at("/0/revision")));
        assertThat(desk.text()).isEqualTo("puppy and kitten sat");
        desk.refused("stale_range", "x", at(cat, "revision", 99));
    }

    @Test
    void oneOldNumberDatesTheRangeAndNewNumbersMeanTheCurrentText(Office office) {
        Desk desk = Desk.of(office, LEASE);
        int start = desk.only("Pay").get("start").asInt();
        desk.typeBefore("Rent", "Monthly ");

        assertThat(desk.markdown("start", start, "end", start + 10)).isEqualTo("Pay within");
        assertThat(desk.markdown("start", 27, "end", 31)).isEqualTo("days");
    }

    @Test
    void endsFromTwoRevisionsEachFollowTheirText(Office office) {
        Desk desk = Desk.of(office, LEASE);
        JsonNode pay = desk.only("Pay");
        desk.typeBefore("Rent", "A ");
        JsonNode days = desk.only("days");

        desk.refused("stale_range", "x", "start", pay.get("start"), "end", days.get("end"));
        assertThat(desk.markdown("start", pay.get("start"), "end", days.get("end")))
                .isEqualTo("Pay within 30 days");
    }

    @Test
    void aNoteThatTheUserChangedIsNotOverwritten(Office office) {
        Desk desk = Desk.of(office, p("Sales rose" + note("Audit 2024.") + " sharply."));
        JsonNode read = desk.read(at(desk.only("Sales rose sharply.")));
        String fell = read.get("markdown").asText().replace("rose", "fell");

        desk.typeOver("2024", "2025");

        assertThat(desk.refused("stale_range", fell, at(read)).get("markdown").asText())
                .contains("Audit 2025.");
    }

    @Test
    void emphasisThatTheUserAddedSinceTheReadStays(Office office) throws com.sun.star.uno.Exception {
        Desk desk = Desk.of(office, LEASE);
        String old = desk.markdown("section", "Rent");

        UnoRuntime.queryInterface(XPropertySet.class, desk.document().find("30 days"))
                .setPropertyValue("CharWeight", 150f);
        desk.write(old.replace("Keep", "File"), "section", "Rent");

        assertThat(desk.markdown()).endsWith("Pay within **30 days** of receipt.\n\nFile the receipt.");
        desk.write(old, "section", "Rent");
        assertThat(desk.markdown()).isEqualTo(old);
    }

    @Test
    void aReopenedDocumentRefusesOffsetsAndIdsUntilTheyAreReadAgain(Office office) {
        String body = p("Pay " + span("Red", "now") + " please.");
        Desk first = Desk.of(office, body);
        JsonNode match = first.only("Pay");
        String old = first.markdown();
        first.document().close();
        OpenDocument reopened = odt(body).open(office);
        Desk again = new Desk(reopened, first.assistant().about(reopened));

        again.refused("stale_range", "x", at(match));
        again.refused("stale_range", "x", at(match, "revision", 1));
        again.refused("stale_range", old, "target", "end");
        again.write("Settle", at(again.only("Pay")));

        assertThat(again.markdown()).isEqualTo("Settle <s2>now</s2> please.");
    }
}
