package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.Docx.control;
import static org.deckle.testing.Docx.field;
import static org.deckle.testing.Docx.paragraph;
import static org.deckle.testing.Docx.run;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.deckle.testing.Docx;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedOffice.class)
class FormsIT {
    private static final String PROMPT = "<w:rStyle w:val='PlaceholderText'/>";
    private static final String PROMPT_STYLE =
            "<w:style w:type='character' w:styleId='PlaceholderText'><w:name w:val='Placeholder Text'/><w:rPr><w:color w:val='808080'/></w:rPr></w:style>";
    private static final String[] WORD_FIELDS = {
        paragraph("Party ", field("FORMTEXT", "name", "<w:name w:val='Party'/><w:textInput/>"), "."),
        paragraph(
                "Agree ",
                field("FORMCHECKBOX", "", "<w:name w:val='Agree'/><w:checkBox><w:default w:val='0'/></w:checkBox>")),
        paragraph(
                "Law ",
                field(
                        "FORMDROPDOWN",
                        "",
                        "<w:name w:val='Law'/><w:ddList><w:listEntry w:val='English'/><w:listEntry w:val='Swiss'/></w:ddList>"))
    };
    private static final String[] CONTROLS = {
        paragraph(
                "The party that signs is ", control("<w:showingPlcHdr/>", run("Type here", PROMPT)), " and no other."),
        paragraph(
                "It signs on the day of ",
                control(
                        "<w:showingPlcHdr/><w:date><w:dateFormat w:val='d MMMM yyyy'/><w:lid w:val='en-GB'/></w:date>",
                        run("Pick", PROMPT)),
                "."),
        paragraph(
                "Agree ",
                control(
                        "<w14:checkbox xmlns:w14='http://schemas.microsoft.com/office/word/2010/wordml'><w14:checked w14:val='0'/><w14:checkedState w14:val='2612'/><w14:uncheckedState w14:val='2610'/></w14:checkbox>",
                        "☐"),
                "."),
        paragraph(
                "Law ",
                control(
                        "<w:dropDownList><w:listItem w:displayText='English' w:value='en'/><w:listItem w:displayText='Swiss' w:value='ch'/></w:dropDownList>",
                        "English"),
                ".")
    };

    private Office office;

    @BeforeEach
    void take(Office shared) {
        office = shared;
    }

    @Test
    void aProtectedWordFormIsFilledByItsTagsAndNothingElseInItChanges() throws IOException {
        Desk desk = Desk.of(Docx.open(
                        office,
                        Map.of("settings", "<w:documentProtection w:edit='forms' w:enforcement='1'/>"),
                        WORD_FIELDS))
                .set("track_changes", true);
        String empty = desk.markdown();
        assertThat(empty).contains("<o1 text=\"name\" name=\"Party\"/>", "choices=\"English; Swiss\"");

        desk.refused("protected", "Buyer", "search", "Party");
        desk.refused("bad_markdown", "<o1 text=\"Acme\"/><o3 control=\"French\"/>");
        desk.write("<o1 text=\"Acme\"/> <o2 control=\"☒\"/> <o3 control=\"swiss\"/>");

        assertThat(Docx.xml(office, desk.document()))
                .contains("FORMTEXT", "<w:checked", "<w:result w:val=\"1\"")
                .containsPattern("<w:ins [^>]*>(?:(?!</w:ins>).)*Acme");
        assertFilledUntilTakenBack(desk, empty, "\"Acme\"", "\"☒\"", "control=\"Swiss\"");
    }

    @Test
    void contentControlsHoldTheirValuesAndNoLongerLookLikePrompts() throws IOException {
        Desk desk = Desk.of(Docx.open(office, Map.of("styles", PROMPT_STYLE), CONTROLS))
                .set("track_changes", true);
        String empty = desk.markdown();

        desk.write(
                empty.replace("Type here", "Acme")
                        .replace("Pick", "2026-12-31")
                        .replace("☐", "☒")
                        .replace("text=\"English\"", "text=\"Swiss\""),
                "target",
                "full");

        assertThat(Docx.xml(office, desk.document()))
                .contains("w:fullDate=\"2026-12-31T", "w14:checked w14:val=\"1\"")
                .doesNotContain("showingPlcHdr")
                .doesNotContainPattern("PlaceholderText\"/></w:rPr><w:t[ >]");
        assertFilledUntilTakenBack(desk, empty, ">Acme<", "\"31 December 2026\"", "\"☒\"", "text=\"Swiss\"");
        assertThat(Docx.xml(office, desk.document()).split("showingPlcHdr", -1)).hasSize(3);
    }

    @Test
    void controlsAroundWholeParagraphsKeepTheirFormatAndAreRejectedAfterReopening() throws IOException {
        String around = "<w:sdt><w:sdtPr>%s</w:sdtPr><w:sdtContent>%s</w:sdtContent></w:sdt>";
        Desk desk = Desk.of(Docx.open(
                        office,
                        paragraph("Fruit"),
                        around.formatted(
                                "<w:dropDownList><w:listItem w:displayText='Apple' w:value='Apple'/><w:listItem w:displayText='Pear' w:value='Pear'/></w:dropDownList>",
                                paragraph("Pear")),
                        paragraph("Day"),
                        around.formatted(
                                "<w:date w:fullDate='2013-04-16T00:00:00Z'><w:dateFormat w:val='M/d/yyyy'/><w:lid w:val='en-US'/></w:date>",
                                paragraph("4/16/2013")),
                        paragraph("End")))
                .set("track_changes", true);

        desk.write(
                desk.markdown().replace("text=\"Pear\"", "text=\"Apple\"").replace("4/16/2013", "2026-12-31"),
                "target",
                "full");

        assertThat(Docx.xml(office, desk.document())).contains("w:fullDate=\"2026-12-31T", ">12/31/2026<");
        Desk later = Desk.of(office.open(Docx.saved(office, desk.document())));
        later.ok("reject");
        assertThat(later.markdown()).contains("text=\"Pear\"", "4/16/2013");
    }

    @Test
    void writersOwnFieldsAreFilledByASearchOrATag() {
        Desk desk = Desk.of(
                        office,
                        Desk.p(
                                "To <text:text-input text:description='Who'>someone</text:text-input> of <text:placeholder text:placeholder-type='text'>&lt;firm&gt;</text:placeholder>."))
                .set("track_changes", true);
        String empty = desk.markdown();

        desk.ok(
                "apply_markdown",
                "edits",
                List.of(
                        Map.of("search", "someone", "markdown", "Ann"),
                        Map.of("search", "<firm>", "markdown", "Acme")));

        assertThat(desk.markdown()).isEqualTo("To <o1 text=\"Ann\" name=\"Who\"/> of Acme.");
        desk.undo();
        assertThat(withoutIds(desk.markdown())).isEqualTo(withoutIds(empty));
    }

    private void assertFilledUntilTakenBack(Desk desk, String empty, String... values) {
        Desk reopened = Desk.of(office.open(Docx.saved(office, desk.document())));
        assertThat(reopened.markdown()).contains(values);
        reopened.ok("reject");
        assertThat(withoutIds(reopened.markdown())).isEqualTo(withoutIds(empty));
        desk.undo();
        assertThat(withoutIds(desk.markdown())).isEqualTo(withoutIds(empty));
    }

    private static String withoutIds(String markdown) {
        return markdown.replaceAll("(</?[so])\\d+", "$1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlainTextControlIsFormattedOnlyAsAWhole(boolean tracked) throws IOException {
        Desk desk = Desk.of(Docx.open(
                        office, Map.of(), paragraph("Signed by ", control("<w:text/>", "Acme Trading Ltd"), " today.")))
                .set("track_changes", tracked);
        assumeTrue(desk.document().flatOdt().contains("plain-text=\"true\""), "7.4 has no plain-text controls");

        desk.refused("unsupported", "**Trading**", "search", "Trading");
        desk.refused("unsupported", "Trading **and Co**", "search", "Trading");
        Desk.assertError(desk.call("format_text", "search", "Trading", "color", "#ff0000"), "unsupported");

        desk.write("Holdings", "search", "Trading");
        desk.ok("format_text", "search", "Acme Holdings Ltd", "bold", true);
        assertThat(desk.markdown()).contains("**").containsPattern("Signed by [^A]*Acme Holdings Ltd[^t]* today");
    }
}
