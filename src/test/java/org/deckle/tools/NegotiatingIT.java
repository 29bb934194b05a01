package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.Docx.clause;
import static org.deckle.testing.Docx.deleted;
import static org.deckle.testing.Docx.deletedParagraph;
import static org.deckle.testing.Docx.inserted;
import static org.deckle.testing.Docx.paragraph;
import static org.deckle.testing.Docx.reference;
import static org.deckle.testing.Docx.run;
import static org.deckle.testing.Docx.target;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.awt.FontWeight;
import com.sun.star.document.XDocumentPropertiesSupplier;
import com.sun.star.text.XReferenceMarksSupplier;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.testing.Docx;
import org.deckle.testing.Office;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The other side's redline, many edits at once, cross-references, patterns and Check Document. */
@ExtendWith(SharedOffice.class)
class NegotiatingIT {
    private static final String[] REDLINE = {
        paragraph("We shall ", deleted("not "), "assign."),
        paragraph("Pay within ", deleted("30"), inserted("90"), " days."),
        deletedParagraph("Old clause."),
        paragraph("A", inserted(" "), "last", deleted(" "), ".")
    };
    private static final String[] CLAUSES = {
        clause(0, "Fees"),
        clause(0, target(1, "Audit")),
        clause(1, "Yearly"),
        clause(0, target(2, "Term")),
        clause(1, "Renewal"),
        paragraph("Clause ", reference(1, "2"), " survives, as clause ", reference(2, "3"), " does.")
    };

    private Office office;

    @BeforeEach
    void take(Office shared) {
        office = shared;
    }

    @Test
    void theirChangesShowInPlaceWithTheIdsOfTheList() throws IOException {
        Desk desk = suggesting(REDLINE);

        assertThat(desk.markdown("show_changes", true)
                        .replace(" by=\"Them\"", "")
                        .replace("\"", ""))
                .isEqualTo("""
                We shall <del id=t1>not </del>assign.

                Pay within <del id=t2>30</del><ins id=t2>90</ins> days.

                <del id=t3>Old clause.</del>

                A<ins id=t4> </ins>last<del id=t4> </del>.""");
        assertThat(rows(desk))
                .containsExactly(
                        "t1 deletion >not", "t2 replacement 30>90", "t3 deletion >Old clause.", "t4 white_space >");
        desk.refused("bad_markdown", desk.markdown("show_changes", true), "target", "full");
    }

    @Test
    void someAreSettledSomeAnsweredAndTheRestReachWordAsTheirs() throws IOException {
        Desk desk = suggesting(REDLINE);
        rows(desk);

        desk.ok("review_changes", "action", "reject", "ids", List.of("t1"));
        desk.write("60", "search", "90", "reason", "Half way");
        JsonNode rest = desk.ok("review_changes", "action", "accept", "author", "them");

        assertThat(rest.path("notes").toString()).contains("t2 lies under a later change by Deckle");
        assertThat(desk.markdown().replaceAll("</?s\\d+>", ""))
                .isEqualTo("We shall not assign.\n\nPay within 60 days.\n\nA last.");
        assertThat(Pattern.compile("<w:(ins|del) [^>]*w:author=\"(\\w+)\"")
                        .matcher(Docx.xml(office, desk.document()))
                        .results()
                        .map(it -> it.group(2) + " " + it.group(1))
                        .distinct())
                .containsExactlyInAnyOrder("Them del", "Them ins", "Deckle del", "Deckle ins");
        assertThat(desk.ok("comment", "action", "list")
                        .at("/comments/0/passage")
                        .asText())
                .isEqualTo("60");
    }

    @Test
    void oneUndoTakesASettlementBackAndAnOldIdSettlesNothing() throws IOException {
        Desk desk = suggesting(REDLINE);
        String before = desk.text();
        rows(desk);

        assertThat(desk.ok("review_changes", "action", "reject", "author", "Them")
                        .path("changes")
                        .asInt())
                .isEqualTo(4);
        assertThat(desk.markdown()).isEqualTo("We shall not assign.\n\nPay within 30 days.\n\nOld clause.\n\nAlast .");
        Desk.assertError(desk.call("review_changes", "action", "accept", "ids", List.of("t2")), "no_change");
        desk.undo();

        assertThat(desk.text()).isEqualTo(before);
        assertThat(rows(desk)).hasSize(4);
    }

    @Test
    void aModelIsToldOfThemAndCannotSettleThemUnasked() throws IOException {
        Desk desk = suggesting(REDLINE);
        try (var server = new ScriptedServer()) {
            server.script(call("review_changes", Map.of("action", "accept", "author", "Them")), say("Done."));

            desk.set("url", server.url(), "model", "scripted").call("chat", "message", "Accept it all.");

            assertThat(server.requests().get(0).lastContent()).contains("Tracked changes are pending, by \"Them\"");
            assertThat(server.lastRequest().lastResult().path("code").asText()).isEqualTo("needs_consent");
        }
        assertThat(rows(desk)).hasSize(4);
    }

    @Test
    void manyEditsAreAllMadeOrNoneAndFilledBlanksLoseTheirHighlight() throws IOException {
        String yellow = "<w:highlight w:val='yellow'/>";
        Desk desk = suggesting(
                paragraph(
                        "This is between ",
                        run("[Buyer]", yellow),
                        " and, for a term of ",
                        run("[30]", yellow),
                        " days, the seller."),
                paragraph("Void."),
                paragraph("End."));
        String before = desk.markdown().replaceAll("\\d+>", ">");
        List<Map<String, String>> edits = List.of(
                Map.of("search", "Void.", "markdown", "", "reason", "Not needed"),
                Map.of("search", "[30]", "markdown", "30"),
                Map.of("search", "[Buyer]", "markdown", "Acme"),
                Map.of("search", "End.", "target", "after", "markdown", "Annex."));

        JsonNode refusal = desk.call(
                "apply_markdown",
                "edits",
                Stream.concat(edits.stream(), Stream.of(Map.of("search", "[Agent]", "markdown", "x")))
                        .toList());
        Desk.assertError(refusal, "no_match");
        assertThat(refusal.path("failed").toString()).isEqualTo("[5]");
        Desk.assertError(
                desk.call(
                        "apply_markdown",
                        "edits",
                        List.of(edits.get(2), Map.of("search", "[Buyer] and", "markdown", "x"))),
                "bad_arguments");
        assertThat(desk.changes()).isEmpty();

        assertThat(desk.ok("apply_markdown", "edits", edits)
                        .path("replacements")
                        .asInt())
                .isEqualTo(4);
        assertThat(desk.markdown())
                .isEqualTo("This is between Acme and, for a term of 30 days, the seller.\n\nEnd.\n\nAnnex.");
        assertThat(desk.ok("comment", "action", "list").at("/comments/0/text").asText())
                .isEqualTo("Not needed");
        desk.ok("reject");
        assertThat(desk.markdown().replaceAll("\\d+>", ">")).isEqualTo(before);
    }

    @Test
    void aReferencedClauseGoesOnlyWithItsReferenceOrUnlinked() throws IOException {
        Desk desk = suggesting(CLAUSES);

        assertThat(desk.refused("referenced", "", "section", "2")
                        .at("/references/0/text")
                        .asText())
                .isEqualTo("2");
        desk.ok(
                "apply_markdown",
                "edits",
                List.of(
                        Map.of("section", "2", "markdown", ""),
                        Map.of("search", "Clause 2 survives, as clause", "markdown", "Only clause")));
        desk.ok("reject");
        desk.write("", "section", "2", "unlink", true);

        assertThat(desk.markdown())
                .as("with the numbers that it will have")
                .matches("(?s)1\\. Fees\n2\\. Term\n.*2\\.1.*Clause 2 survives, as clause <o\\d+ text=\"3\"/> does\\.");
    }

    @Test
    void aReferenceIsUsedAgainAndStaysLive() throws IOException {
        Desk desk = suggesting(CLAUSES);
        desk.markdown();

        desk.write("Fees, see <o2/> and again <o2/>", "search", "Fees");

        assertThat(desk.markdown())
                .containsPattern("Fees, see <o\\d text=\"3\"/> and again <o\\d text=\"3\"/>")
                .contains("clause <o2 text=\"3\"/>");
        assertThat(Docx.xml(office, desk.document()).split("REF _Ref2", -1)).hasSize(4);
    }

    @Test
    void aCitationIsUsedAgainUnderANameOfItsOwn() {
        String mark = "<text:reference-mark-%s text:name='ZOTERO_ITEM CSL_CITATION {} RNDabcdefghij'/>";
        Desk desk = Desk.of(
                        office,
                        Desk.p(
                                "As " + mark.formatted("start") + "(Ng 2020)" + mark.formatted("end") + " has it.",
                                "Again."))
                .set("track_changes", true);
        desk.markdown();

        desk.write("Again <o1/>.", "search", "Again.");

        assertThat(desk.read().path("tags").valueStream().map(JsonNode::asText))
                .containsExactly("citation", "citation");
        desk.ok("reject");
        assertThat(desk.document()
                        .as(XReferenceMarksSupplier.class)
                        .getReferenceMarks()
                        .getElementNames())
                .hasSize(1);
    }

    @Test
    void aSearchTakesAPatternAndMissesNoPlace() {
        Desk desk = Desk.of(
                office,
                Desk.p(
                        "Zoë paid EUR\u00A015,000 in 2026<office:annotation><dc:creator>Bo</dc:creator><text:p>Ask Jane Roe</text:p></office:annotation>, <text:a xlink:href='mailto:jane.roe@example.org'>by mail</text:a>.",
                        "a".repeat(5000)));
        desk.document()
                .as(XDocumentPropertiesSupplier.class)
                .getDocumentProperties()
                .setAuthor("Jane Roe");

        assertThat(desk.ok("find_text", "search", "^\\w+ p|EUR [\\d,]+|\\d{4}", "regex", true)
                        .path("matches")
                        .findValuesAsText("text"))
                .containsExactly("Zoë p", "EUR\u00A015,000", "2026");
        assertThat(desk.ok("find_text", "search", "(a+)+b", "regex", true)
                        .path("total")
                        .asInt())
                .isZero();
        Desk.assertError(desk.call("find_text", "search", "(?=a)", "regex", true), "bad_arguments");
        Desk.assertError(desk.call("find_text", "search", "((a{99}){99}){99}", "regex", true), "too_large");
        assertThat(desk.ok("find_text", "search", "Jane Roe").path("elsewhere").findValuesAsText("in"))
                .containsExactly("link_address", "comment", "property");
    }

    @Test
    void theCheckFindsEachKindOfSlipAndSparesLawsAndCitations() throws IOException {
        Desk desk = suggesting(
                clause(0, "“Fee” means the price. “Goods” means the wares. This is (the “Agreement”)."),
                clause(1, "Of this Agreement: (a) a Fee; (b) tax."),
                clause(0, "“Fee” means the sum in Section 1.1(b), and not Sections 1.1(c) or 7."),
                clause(
                        0,
                        "Under Section 12 of the Companies Act [1], pay [amount] by ____, as in ",
                        reference(5, "4"),
                        "."));

        assertThat(desk.read("scope", "problems")
                        .path("findings")
                        .valueStream()
                        .map(it ->
                                it.path("type").asText() + " " + it.path("text").asText())
                        .map(it -> it.replaceFirst("(reference).*", "$1")))
                .containsExactly(
                        "unused_term Goods",
                        "defined_twice Fee",
                        "no_such_clause Sections 1.1(c)",
                        "no_such_clause 7",
                        "blank [amount]",
                        "blank ____",
                        "broken_reference");
    }

    @Test
    void theirChangeUnderACounterProposalWaitsForThat() throws IOException {
        Desk desk = suggesting(REDLINE);
        desk.write("45", "search", "90");

        assertThat(desk.ok("review_changes", "action", "reject", "author", "Them")
                        .toString())
                .contains("Left pending");
        desk.ok("accept");

        assertThat(desk.markdown()).contains("We shall not assign.", "Pay within 45 days.");
    }

    @Test
    void aReasonUnderTheUsersOwnNameGoesWithItsEditAfterReopening() throws IOException {
        Desk desk = suggesting(paragraph("Pay within 15 days.")).set("author", "Our Firm");
        desk.write("20", "search", "15", "reason", "Secret");
        Desk later = Desk.of(office.open(Docx.saved(office, desk.document()))).set("author", "Our Firm");
        assertThat(later.document().flatOdt()).contains("Secret");

        later.ok("reject");

        assertThat(later.document().flatOdt()).contains("15").doesNotContain("Secret");
    }

    @Test
    void theLastSubClauseMovesWithoutTakingTheNextHeadingAlongAfterReopening() throws IOException {
        Desk desk = suggesting(
                clause(0, "Service"),
                clause(1, "Access is given."),
                clause(1, "Support is given."),
                clause(1, "Data is kept."),
                clause(0, "Term"),
                clause(1, "A year."));
        desk.ok("move_text", "section", "1.3", "before", "1.1");
        Desk later = Desk.of(office.open(Docx.saved(office, desk.document())));

        later.ok("accept");

        assertThat(later.text().lines())
                .containsExactly(
                        "Service", "Data is kept.", "Access is given.", "Support is given.", "Term", "A year.");
    }

    @Test
    void aNewParagraphLeavesTheNextItsLook() throws IOException {
        String bold = "<w:b/><w:sz w:val='16'/>";
        Desk desk = suggesting(
                paragraph("We pay."),
                "<w:p><w:pPr><w:rPr>" + bold + "</w:rPr></w:pPr>" + Docx.run("Launch Date", bold) + "</w:p>");

        desk.write("We also support it.", "target", "after", "search", "We pay.");

        assertThat(Uno.get(desk.document().find("Launch"), "CharWeight")).isEqualTo(FontWeight.BOLD);
        assertThat(Uno.get(desk.document().find("Launch"), "CharHeight")).isEqualTo(8f);
    }

    @Test
    void replacingAllTellsOfOtherCapitalsAndTakesLoneSignsAsText() throws IOException {
        Desk desk = suggesting(
                paragraph("The Provider signs."),
                paragraph("PROVIDER: Acme"),
                paragraph("{phone}"),
                paragraph("1 Main Street"));

        assertThat(desk.write("Party", "search", "Provider", "all_matches", true)
                        .toString())
                .contains("other capitals, in 1 place");
        desk.write("+ 44 20", "search", "{phone}");
        desk.write("***", "search", "1 Main Street");
        desk.ok("accept");

        assertThat(desk.text()).endsWith("+ 44 20\n***");
    }

    private Desk suggesting(String... blocks) throws IOException {
        return Desk.of(Docx.open(office, blocks)).set("track_changes", true);
    }

    private static List<String> rows(Desk desk) {
        return desk.read("scope", "changes")
                .path("changes")
                .valueStream()
                .map(it -> it.path("id").asText() + " " + it.path("type").asText() + " "
                        + it.path("was").asText() + ">"
                        + it.path("text").asText().strip())
                .toList();
    }

    @Test
    void theInsideOfABibliographyFromWordIsNamedAsSuch(Office office) throws IOException {
        String sign = "<w:r><w:fldChar w:fldCharType='%s'/></w:r>";
        Desk desk = Desk.of(Docx.open(
                office,
                Docx.paragraph("Works"),
                Docx.paragraph(
                        sign.formatted("begin"),
                        "<w:r><w:instrText>ADDIN ZOTERO_BIBL {} CSL_BIBLIOGRAPHY</w:instrText></w:r>",
                        sign.formatted("separate"),
                        "Rivers of the north."),
                Docx.paragraph("Mills of the south."),
                Docx.paragraph(sign.formatted("end")),
                Docx.paragraph("End.")));

        assertThat(desk.only("north").path("locked").asText()).isEqualTo("generated");
        assertThat(desk.only("Works").has("locked")).isFalse();
        assertThat(desk.refused("unsupported", "More.", "target", "after", "search", "north")
                        .toString())
                .contains("bibliography");
        Desk.assertError(desk.call("comment", "action", "add", "search", "north", "text", "Which?"), "unsupported");
    }

    @Test
    void paragraphsWithCitationsFromWordAreDeletedAndSavedAsOdt(Office office) throws IOException {
        String cited = Docx.field("ADDIN ZOTERO_ITEM CSL_CITATION {}", "(Example 2020)", "");
        Desk desk = Desk.of(Docx.open(
                        office,
                        Docx.paragraph("Start."),
                        Docx.paragraph("One ", cited),
                        Docx.paragraph("Two ", cited),
                        Docx.paragraph("Three ", cited),
                        Docx.paragraph("End.")))
                .set("track_changes", true);
        String before = desk.text();
        desk.document().finishLayout();
        desk.write(desk.markdown().replaceFirst("One.*\n\n", ""), "target", "full");
        desk.write("Start.\n\nEnd.", "target", "full");

        desk.document().export(office.scratchFile("cited.odt"), "writer8");

        desk.ok("reject");
        assertThat(desk.text()).isEqualTo(before);
    }
}
