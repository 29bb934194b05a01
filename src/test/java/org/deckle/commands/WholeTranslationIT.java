package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.commands.JobDesk.odt;
import static org.deckle.commands.JobDesk.swapping;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.document.XDocumentPropertiesSupplier;
import com.sun.star.style.ParagraphAdjust;
import com.sun.star.text.WritingMode2;
import com.sun.star.text.XTextTablesSupplier;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.deckle.laws.Export;
import org.deckle.testing.Assistant;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All of a document arrives in its translation, and all of that can be taken back. */
@ExtendWith(SharedOffice.class)
class WholeTranslationIT {
    private static final String WHO = "<dc:creator>Ann</dc:creator><dc:date>2024-01-02T03:04:00</dc:date>";
    private static final String CONTENTS = """
            <text:table-of-content text:name="T"><text:table-of-content-source text:outline-level="3">\
            <text:index-title-template>Contents</text:index-title-template></text:table-of-content-source>\
            <text:index-body><text:p><text:bookmark text:name="top"/>Fees 1</text:p></text:index-body></text:table-of-content>""";
    private static final String HEADING =
            "<text:h text:style-name=\"Heading_20_1\" text:outline-level=\"1\">Fees</text:h>";
    private static final String PICTURE = """
            <draw:frame draw:name="Logo" text:anchor-type="as-char" svg:width="1cm" svg:height="1cm"><draw:image><office:binary-data>\
            iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==</office:binary-data>\
            </draw:image><svg:desc>A red door</svg:desc></draw:frame>""";
    private static final String TABLE = """
            <table:table table:name="Prices" table:style-name="Table"><table:table-column table:number-columns-repeated="2"/><table:table-row>\
            <table:table-cell table:style-name="Cell"><text:p>Rent</text:p></table:table-cell><table:table-cell><text:p>400</text:p></table:table-cell>\
            </table:table-row></table:table>""";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private Office office;

    @BeforeEach
    void start(Office shared) {
        office = shared;
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo", "accept", "reject", "reject after saving"})
    void contentsAlternativeTextTitleAndCommentsAreTranslated(String ending) throws Exception {
        OpenDocument document = odt(
                office,
                CONTENTS,
                HEADING,
                "Our house<office:annotation>" + WHO + "<text:p>Too small</text:p></office:annotation>" + PICTURE);
        document.as(XDocumentPropertiesSupplier.class).getDocumentProperties().setTitle("Price list");
        Export before = Export.of(document);
        JobDesk desk = JobDesk.of(document, server, !ending.equals("undo"));
        server.otherwise(swapping(
                "Fees",
                "Entgelte",
                "Contents",
                "Inhalt",
                "Our house",
                "Unser Haus",
                "Too small",
                "Zu klein",
                "A red door",
                "Eine rote Tür",
                "Price list",
                "Preisliste"));

        JsonNode result = desk.translate("German", "comments", true);

        assertThat(result.path("status").asText()).as("%s", result).isEqualTo("ok");
        assertThat(result.path("unreachable").toString()).isEqualTo("[{\"kind\":\"picture\",\"name\":\"Logo\"}]");
        assertThat(document.flatOdt()).contains("<dc:title>Preisliste", "<svg:desc>Eine rote Tür", "Zu klein");
        if (ending.startsWith("reject")) {
            if (ending.endsWith("saving")) {
                Path file = office.scratchFile("pending.odt");
                document.saveAs(file, Map.of("FilterName", "writer8"));
                document = office.open(file);
            }
            document.assistant().call("reject", Map.of());
            assertThat(document.text()).isEqualTo("Fees 1\nFees\nOur house");
            assertThat(document.flatOdt())
                    .contains("<dc:title>Price list", "<svg:desc>A red door", "Too small", ">Contents<");
            return;
        }
        desk.call("accept");
        assertThat(document.text()).startsWith("Inhalt\nEntgelte").doesNotContain("Fees");
        assertThat(document.flatOdt()).contains("text:name=\"top\"");
        document.undoAll();
        assertThat(document.text()).isEqualTo("Fees 1\nFees\nOur house");
        assertThat(document.flatOdt()).contains("<dc:title>Price list");
        Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void arabicStandsAtTheRightMarginWithItsTablesMirroredAndComesBack(boolean tracked) {
        OpenDocument document = odt(office, HEADING, TABLE, "Thanks");
        Export before = Export.of(document);
        JobDesk desk = JobDesk.of(document, server, tracked);
        server.script(
                swapping("Fees", "الرسوم", "Rent", "الإيجار", "Thanks", "شكرا"),
                swapping("الرسوم", "Fees", "الإيجار", "Rent", "شكرا", "Thanks"));

        desk.translate("Arabic");

        assertRuns(document, WritingMode2.RL_TB, ParagraphAdjust.RIGHT_value, "الرسوم", "الإيجار", "400");
        if (tracked) {
            desk.call("reject");
            Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
        } else {
            desk.translate("English");
            assertRuns(document, WritingMode2.LR_TB, ParagraphAdjust.LEFT_value, "Fees", "Rent", "400");
        }
    }

    @Test
    void aTitleKeepsItsSizeThoughItsStyleHasAnotherForArabic() {
        OpenDocument document = FlatOdt.of("<text:p text:style-name=\"Cover\">Report</text:p>")
                .withStyles("""
                        <style:style style:name="Cover" style:family="paragraph">
                        <style:text-properties fo:font-size="28pt" style:font-size-complex="14pt"/></style:style>""")
                .open(office);
        server.script(say("تقرير"));

        JobDesk.of(document, server, false).translate("Arabic");

        assertThat(Uno.get(document.find("تقرير"), "CharHeightComplex")).isEqualTo(28f);
    }

    @Test
    void aTrackedParagraphWithANoteIsTurnedWhenItIsAccepted() {
        OpenDocument document = odt(
                office,
                "Thanks<text:note text:note-class=\"footnote\"><text:note-body><text:p>Rent</text:p></text:note-body></text:note>");
        JobDesk desk = JobDesk.of(document, server, true);
        server.script(swapping("Thanks", "شكرا", "Rent", "الإيجار"));

        desk.translate("Arabic");
        assertThat(Uno.get(document.find("شكرا"), "WritingMode")).isNotEqualTo(WritingMode2.RL_TB);
        desk.call("accept");

        assertThat(Uno.get(document.find("شكرا"), "WritingMode")).isEqualTo(WritingMode2.RL_TB);
        assertThat(Uno.get(document.find("شكرا"), "ParaAdjust")).isEqualTo((short) ParagraphAdjust.RIGHT_value);
    }

    @Test
    void leftIsLeftInARightToLeftParagraph() {
        JobDesk desk = JobDesk.of(odt(office, "Thanks"), server, false);
        server.script(say("شكرا"));
        desk.translate("Arabic");

        desk.assistant().call("format_text", Map.of("search", "شكرا", "alignment", "left"));

        assertThat(Uno.get(desk.document().find("شكرا"), "ParaAdjust")).isEqualTo((short) ParagraphAdjust.LEFT_value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "false|90|90",
                "true|90|90",
                "false|ninety working|neunzig volle",
                "true|ninety working|neunzig volle"
            })
    void anothersInsertionStaysTheirs(boolean tracked, String inserted, String translated) {
        OpenDocument document = odt(
                office,
                ("<text:tracked-changes text:track-changes=\"false\"><text:changed-region text:id=\"d\"><text:deletion><office:change-info>%1$s</office:change-info>"
                                + "<text:p>30</text:p></text:deletion></text:changed-region><text:changed-region text:id=\"i\"><text:insertion>"
                                + "<office:change-info>%1$s</office:change-info></text:insertion></text:changed-region></text:tracked-changes>")
                        .formatted(WHO),
                "Customer shall pay within <text:change text:change-id=\"d\"/><text:change-start text:change-id=\"i\"/>"
                        + inserted + "<text:change-end text:change-id=\"i\"/> days of invoice.");
        JobDesk desk = JobDesk.of(document, server, tracked);
        server.script(swapping(
                "Customer shall pay within",
                "Der Kunde zahlt binnen",
                "days of invoice",
                "Tagen nach Rechnung",
                inserted,
                translated));

        desk.translate("German");
        desk.call("accept");

        assertThat(desk.markdown()).isEqualTo("Der Kunde zahlt binnen " + translated + " Tagen nach Rechnung.");
        document.dispatch(".uno:RejectAllTrackedChanges");
        assertThat(document.text()).isEqualTo("Der Kunde zahlt binnen 30 Tagen nach Rechnung.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Der Mieter zahlt die Miete am ersten Tag jedes Monats.|Mieter|de",
                "Rent falls due monthly, always in advance.|Rent|en"
            })
    void aTranslationInTheChatGetsItsProofingLanguage(String text, String word, String language) {
        OpenDocument document = odt(office, "The tenant shall pay on the first day of each month.");
        Export before = Export.of(document);
        Assistant assistant = document.assistant();

        assistant.call("apply_markdown", Map.of("search", document.text(), "markdown", text));

        assertThat(((com.sun.star.lang.Locale) Uno.get(document.find(word + " "), "CharLocale")).Language)
                .isEqualTo(language);
        assistant.call("reject", Map.of());
        Export.of(document).withoutStylesNewSince(before).assertSameAs(before);
    }

    private static void assertRuns(OpenDocument document, short direction, int alignment, String... words) {
        for (String word : words) {
            assertThat(List.of(Uno.get(document.find(word), "WritingMode"), Uno.get(document.find(word), "ParaAdjust")))
                    .as(word)
                    .containsExactly(direction, (short) alignment);
        }
        assertThat(Uno.get(Uno.get(document.find(words[1]), "Cell"), "WritingMode"))
                .isEqualTo(direction);
        assertThat(Uno.get(Uno.named(document.as(XTextTablesSupplier.class).getTextTables(), "Prices"), "WritingMode"))
                .isEqualTo(direction);
    }
}
