package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.odt;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.text.XTextCursor;
import org.deckle.laws.Export;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small edits that assistants of this kind are known to get wrong. */
@ExtendWith(SharedOffice.class)
class EverydayEditsIT {
    private static final String STYLES = """
            <style:style style:name="Notice" style:family="paragraph"><style:paragraph-properties fo:text-align="center"/>
            <style:text-properties fo:color="#ff0000" fo:font-size="14pt"/></style:style>
            <style:style style:name="Hand" style:family="paragraph"><style:paragraph-properties fo:text-indent="1cm"/>
            <style:text-properties fo:font-family="Liberation Serif" fo:font-size="11pt"/></style:style>""";
    private static final String LOGO = """
            <draw:frame draw:name="Logo" text:anchor-type="as-char" svg:width="1cm" svg:height="1cm"><draw:image>\
            <office:binary-data>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==\
            </office:binary-data></draw:image></draw:frame>""";

    @Test
    void aNumberChangesAndEveryAttributeStays(Office office) {
        Desk desk = styled(office, "Notice", "Pay " + span("B", "within 30 days") + " of receipt.");
        Export before = desk.export();

        desk.write("within 45 days", "search", "within 30 days");

        desk.export().assertSameAs(before.replacing("30 days", "45 days"));
    }

    @Test
    void twoHandFormattedParagraphsBecomeThree(Office office) {
        Export expected = styled(office, "Hand", "Uno.", "Dos.", "Tres.").export();
        Desk desk = styled(office, "Hand", "One.", "Two.");

        desk.write("Uno.\n\nDos.\n\nTres.", at(desk.read()));

        desk.export().assertSameAs(expected);
    }

    @Test
    void aLineSentWholeIsTrackedAsOneWord(Office office) {
        Desk desk = Desk.of(office, p(span("B", "Rent:") + " due on Monday each week."));
        desk.set("track_changes", true);

        desk.write("**Rent:** due on Friday each week.", at(desk.read()));

        assertThat(desk.changes()).containsExactlyInAnyOrder("Deckle deletion", "Deckle insertion");
        assertThat(desk.text()).matches("Rent: due on (MondayFriday|FridayMonday) each week\\.");
        assertThat(desk.markdown()).isEqualTo("**Rent:** due on Friday each week.");
    }

    @Test
    void aHeadingRewrittenAsAPlainLineKeepsItsLevel(Office office) {
        Desk desk = Desk.of(office, h(3, "Costs") + p("None."));
        Export before = desk.export();

        desk.write("Kosten", at(desk.read(at(desk.only("Costs")))));

        desk.export().assertSameAs(before.replacing("Costs", "Kosten"));
    }

    @Test
    void aHeaderKeepsItsLogoAndField(Office office) {
        String header = p(LOGO + "Draft <text:page-number text:select-page=\"current\">1</text:page-number>");
        Desk desk = Desk.of(odt(p("Body."))
                .withMasterPage("<style:header>" + header + "</style:header>")
                .open(office));
        Export before = desk.export();

        desk.write("Final", "search", "Draft");

        assertThat(before.toString()).contains("Logo", "page-number");
        desk.export().assertSameAs(before.replacing("Draft", "Final"));
    }

    @Test
    void aFootnoteWhoseMarkerIsLeftOutStaysAndTheResultSaysSo(Office office) {
        Desk desk = Desk.of(office, p("Sales rose" + note("Audit.") + " sharply."));

        JsonNode result = desk.write("Sales rose fast.", at(desk.read(at(desk.only("Sales rose sharply.")))));

        assertThat(desk.markdown()).isEqualTo("Sales rose[^1] fast.\n\n[^1]: Audit.");
        assertThat(result.get("notes").toString()).contains("[^1]");
    }

    @Test
    void onlyOneCellChanges(Office office) {
        Export expected = Desk.of(office, table("paid")).export();
        Desk desk = Desk.of(office, table("pending"));

        desk.write("paid", at(desk.find("pending").get(1)));

        desk.export().assertSameAs(expected);
    }

    @Test
    void spacesThatDoNotBreakMatchAPlainOne(Office office) {
        assertThat(Desk.of(office, p("25\u00A0kg or 25\u202Fkg")).find("25 kg")).hasSize(2);
    }

    @Test
    void aTrackedDeletionIsNotText(Office office) {
        Desk desk = Desk.of(office, p("The old price"));
        desk.document().setRecording(true);
        desk.typeOver("old ", "");

        assertThat(desk.text()).isEqualTo("The old price");
        assertThat(desk.find("old")).isEmpty();
        assertThat(desk.markdown(at(desk.only("The price")))).isEqualTo("The price");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneUndoBringsBackTheMisspelling(boolean tracked, Office office) {
        Desk desk = Desk.of(office, p("We recieve it.")).set("track_changes", tracked);
        desk.write("receive", "search", "recieve");
        assertThat(desk.markdown()).isEqualTo("We receive it.");

        desk.undo();

        assertThat(desk.text()).isEqualTo("We recieve it.");
    }

    @Test
    void theLastWordComesBackWhole(Office office) {
        Desk desk = Desk.of(office, p("One 🌉", "The very end"));

        assertThat(desk.markdown(at(desk.only("end")))).isEqualTo("end");
    }

    @Test
    void typingAfterATrackedEditIsNotTracked(Office office) {
        Desk desk = Desk.of(office, p("Pay on Monday.")).set("track_changes", true);
        desk.write("Friday", "search", "Monday");

        desk.typeBefore("Pay", "Please: ");

        assertThat(desk.document().isRecording()).isFalse();
        assertThat(desk.changes()).containsExactlyInAnyOrder("Deckle deletion", "Deckle insertion");
    }

    @Test
    void onlyTheSelectedOneOfThreeEqualSentencesChanges(Office office) {
        Desk desk = Desk.of(office, p("Go now. Go now. Go now."));
        XTextCursor middle = desk.document().model().getText().createTextCursor();
        middle.goRight((short) 8, false);
        middle.goRight((short) 7, true);
        desk.document().select(middle);

        desk.write("Please go now.", "target", "selection");

        assertThat(desk.text()).isEqualTo("Go now. Please go now. Go now.");
    }

    private static Desk styled(Office office, String style, String... paragraphs) {
        String body = p(paragraphs).replace("<text:p>", "<text:p text:style-name=\"" + style + "\">");
        return Desk.of(odt(body).withAutomaticStyles(STYLES).open(office));
    }

    private static String table(String second) {
        String row = "<table:table-row><table:table-cell>%s</table:table-cell><table:table-cell>%s</table:table-cell>"
                + "</table:table-row>";
        return "<table:table table:name=\"T\"><table:table-column table:number-columns-repeated=\"2\"/>"
                + row.formatted(p("May"), p("pending")) + row.formatted(p("June"), p(second)) + "</table:table>"
                + p("End.");
    }
}
