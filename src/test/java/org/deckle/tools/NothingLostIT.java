package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.testing.Docx;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.maths.Formulas;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Everyday edits either come out right or are refused. None says ok with a heading, a style, a bookmark or a word lost. */
@ExtendWith(SharedOffice.class)
class NothingLostIT {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSectionInsertedAtTheEndOfAnotherArrivesAsItWasSent(boolean tracked, Office office) {
        Desk desk = Desk.of(office, h(2, "One") + p("First.") + h(2, "Two") + p("Second."))
                .set("track_changes", tracked);
        JsonNode end = desk.only("## One").get("section_end");

        desk.write("## New\n\nBody.\n\n### Sub\n\nMore.", "start", end, "end", end);

        assertThat(desk.markdown())
                .isEqualTo("## One\n\nFirst.\n\n## New\n\nBody.\n\n### Sub\n\nMore.\n\n## Two\n\nSecond.");
    }

    @ParameterizedTest
    @CsvSource({"accept, ''", "reject, The Provider may subcontract."})
    void aParagraphThatIsRewordedAndThenDeletedLeavesTheNextHeading(String decision, String left, Office office) {
        Desk desk = Desk.of(office, p("Pay monthly.", "The Provider may subcontract.") + h(2, "Audit") + p("End."))
                .set("track_changes", true);
        desk.write("Supplier", "search", "Provider");
        desk.write("", "search", "The Supplier may subcontract.");

        desk.ok(decision);

        assertThat(desk.markdown())
                .isEqualTo("Pay monthly.\n\n" + (left.isEmpty() ? "" : left + "\n\n") + "## Audit\n\nEnd.");
    }

    @ParameterizedTest
    @CsvSource({"odt, writer8", "docx, MS Word 2007 XML"})
    void deletedParagraphsComeBackAsTheyWereFromTheSavedFile(String ending, String filter, Office office) {
        Desk desk = Desk.of(office, p("One two.", "Three four.", "Five six.") + h(2, "Title") + p("End."))
                .set("track_changes", true);
        String before = desk.markdown();
        desk.write(before.replace("Three four.\n\nFive six.\n\n", ""), "target", "full");
        Path file = office.scratchFile("saved." + ending);
        desk.document().export(file, filter);

        Desk later = Desk.of(office.open(file));
        later.ok("reject");

        assertThat(later.markdown()).isEqualTo(before);
    }

    @Test
    void aClauseTitleInCapitalsEndsAtTheNextClause(Office office) {
        String clauses = Stream.of("Fees", "LIMITATION OF LIABILITY", "Term")
                .map(title ->
                        "<text:list text:style-name=\"Numbering_20_123\" text:continue-numbering=\"true\"><text:list-item>"
                                + p(Desk.span("B", title)) + "</text:list-item></text:list>"
                                + p("This clause is short and says nothing else."))
                .collect(Collectors.joining());
        Desk desk = Desk.of(Desk.odt(clauses).withAutomaticStyles("""
                <style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>
                <text:list-style style:name="Numbering_20_123"><text:list-level-style-number text:level="1" style:num-suffix="." style:num-format="1"/></text:list-style>""").open(office));

        assertThat(desk.markdown("section", "LIMITATION OF LIABILITY"))
                .startsWith("2. ")
                .doesNotContain("Term");
    }

    @Test
    void aSwapKeepsTheBookmarksOfLikeHeadings(Office office) {
        String reason = "<text:bookmark-start text:name=\"%1$s\"/>Reason<text:bookmark-end text:name=\"%1$s\"/>";
        Desk desk = Desk.of(
                        office,
                        h(2, "Alpha")
                                + p(
                                        "Apples grow on trees in the orchard.",
                                        "They ripen in autumn.",
                                        "Pickers come in September.")
                                + h(3, reason.formatted("a"))
                                + p("Fruit is healthy.")
                                + h(2, "Beta")
                                + p("Boats sail at sea.")
                                + h(3, reason.formatted("b"))
                                + p("Travel broadens the mind."))
                .set("track_changes", true);
        String text = desk.markdown();
        int beta = text.indexOf("## Beta");

        String swapped = text.substring(beta) + "\n\n" + text.substring(0, beta).strip();

        desk.write(swapped, "target", "full");
        desk.ok("accept");

        assertThat(desk.markdown()).isEqualTo(swapped);
        assertThat(desk.document().flatOdt())
                .containsSubsequence(
                        "Boats sail", reason.formatted("b"), "Travel", "Apples grow", reason.formatted("a"), "Fruit");
    }

    @Test
    void halfOfAMoveIsRefused(Office office) {
        Desk desk = Desk.of(office, """
                <text:tracked-changes text:track-changes="false"><text:changed-region text:id="f"><text:format-change>\
                <office:change-info><dc:creator>Reviewer</dc:creator><dc:date>2024-01-02T03:04:00</dc:date>\
                </office:change-info></text:format-change></text:changed-region></text:tracked-changes>\
                <text:p>One <text:change-start text:change-id="f"/><text:span text:style-name="B">two</text:span>\
                <text:change-end text:change-id="f"/> three.</text:p>""" + p("Five six.", "End.")).set("track_changes", true);

        desk.refused("protected", "Five\n\nOne **two** three.", "search", "One **two** three.\n\nFive");
    }

    @Test
    void aSearchTakesWholeWordsWhereThereAreAny(Office office) {
        Desk desk = Desk.of(office, p("The current parent pays the rent.", "Colourful colours."));

        assertThat(desk.write("fee", "search", "rent", "all_matches", true)
                        .get("notes")
                        .toString())
                .contains("2 further matches");
        desk.write("olor", "search", "olour", "all_matches", true);

        assertThat(desk.text()).isEqualTo("The current parent pays the fee.\nColorful colors.");
    }

    @Test
    void anUnknownArgumentStopsAWriteUnlessItIsEmpty(Office office) {
        Desk desk = Desk.of(office, h(2, "One") + p("First.") + h(2, "Two") + p("Second."));

        desk.refused("bad_arguments", "", "section", "Two", "put_in_front_of", "One");
        Desk.assertError(desk.call("format_text", "search", "First", "color", "red", "shadow", true), "bad_arguments");
        desk.write("Third.", "search", "Second.", "put_in_front_of", "");
    }

    @ParameterizedTest
    @CsvSource({"odt, writer8", "docx, MS Word 2007 XML"})
    void boldThatIsRejectedLaterLeavesTheColour(String ending, String filter, Office office) {
        Desk desk =
                Desk.of(office, p("One " + Desk.span("Red", "two") + " three.")).set("track_changes", true);
        desk.write("**two**", "search", "two");
        Path file = office.scratchFile("saved." + ending);
        desk.document().export(file, filter);

        Desk later = Desk.of(office.open(file));
        later.ok("reject");

        assertThat(Uno.text(later.document().find("two"), "CharColor")).isEqualTo(Integer.toString(0xFF0000));
        assertThat(later.markdown()).doesNotContain("*");
    }

    @Test
    void aNewNoteInsideBracketsIsNoFormula(Office office) {
        Desk desk = Desk.of(office, Desk.p("It covers [all products]."));
        desk.read();

        desk.write("It covers \\[all products[^n]\\].\n\n[^n]: And services.", "target", "full");

        assertThat(desk.markdown()).contains("all products[^1]", "[^1]: And services.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        \\int_a^b f                                        ; from {a} to {b}
        P(x \\mid D)                                       ; "|"
        x \\in [0, 1)                                      ; "[" 0 , 1 ")"
        \\begin{aligned} a &= b \\\\ c &= d \\end{aligned} ; "" = b
        """)
    void aFormulaMeansTheSameAfterDocx(String latex, String kept, Office office) {
        Desk desk = Desk.of(office, Desk.p("So PLACE holds."));
        desk.write("\\(" + latex + "\\)", "search", "PLACE");

        OpenDocument saved = office.open(Docx.saved(office, desk.document()));

        assertThat(Formulas.source(Formulas.all(saved.model()).get(0))).contains(kept);
    }

    @Test
    void undoAfterSavingLeavesOtherNotesWhole(Office office) throws Exception {
        Desk desk = Desk.of(
                        office, Desk.p("One two.", "Gone" + Desk.note("Old note with many words.") + " soon.", "End."))
                .set("track_changes", true);
        Export before = desk.export();
        desk.read();
        desk.write("One[^n] two.\n\nEnd.\n\n[^n]: Fresh.", "target", "full");
        desk.undo();
        desk.document().undoManager().redo();
        assertThat(desk.markdown()).contains(": Fresh.");
        desk.document().export(office.scratchFile("notes.odt"), "writer8");

        desk.undo();

        desk.export().withoutStylesNewSince(before).assertSameAs(before);
    }

    @Test
    void anUndoThatSavingHasMadeUnsafeIsGivenUp(Office office) {
        Desk desk = Desk.of(
                        office,
                        Desk.p(
                                "Gone" + Desk.note("Old note with many words.") + " soon.",
                                "End" + Desk.note("Last.") + "."))
                .set("track_changes", true);
        desk.write("Very last", "search", "Last");
        desk.document().export(office.scratchFile("safe.odt"), "writer8");
        assertThat(desk.document().undoManager().isUndoPossible()).isTrue();
        desk.write("", "start", 0, "end", 10);
        desk.document().export(office.scratchFile("unsafe.odt"), "writer8");

        assertThat(desk.document().undoManager().isUndoPossible()).isFalse();
        desk.ok("reject");
        assertThat(desk.markdown()).contains(": Old note with many words.", ": Last.");
    }

    @Test
    void redoMakesBulletsAgain(Office office) throws Exception {
        Desk desk = Desk.of(office, Desk.p("Intro."));
        desk.write("- one\n- two", "target", "end");
        desk.undo();

        desk.document().undoManager().redo();

        assertThat(desk.markdown()).endsWith("- one\n- two");
    }
}
