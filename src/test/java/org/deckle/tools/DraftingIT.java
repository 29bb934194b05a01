package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.fasterxml.jackson.databind.JsonNode;
import org.deckle.testing.Office;
import org.deckle.testing.SharedOffice;
import org.deckle.writer.history.DocumentState;
import org.deckle.writer.history.UndoSteps;
import org.deckle.writer.uno.Uno;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shaping a draft while all of it is still pending. */
@ExtendWith(SharedOffice.class)
class DraftingIT {
    private Desk desk;

    @BeforeEach
    void draft(Office office) {
        desk = Desk.of(office.openBlank()).set("track_changes", true);
        desk.write(
                "## Sales\n\n| Region | Q2 |\n|---|---|\n| North | 1 |\n\n## Outlook\n\nTwo shops.\n\n## Risks\n\n- One\n- Two",
                "target",
                "end");
    }

    @Test
    void movingTheLastSectionLeavesNoEmptyItem() {
        desk.ok("move_text", "section", "Risks", "before", "Outlook");
        desk.ok("accept");

        assertThat(desk.text()).endsWith("Risks\nOne\nTwo\nOutlook\nTwo shops.");
    }

    @Test
    void aNewAddressTakesOnlyItsOwnLinkAndCurlyQuotesStayCurly(Office office) {
        Desk old = Desk.of(
                office,
                Desk.p(
                        "See <text:a xlink:href='https://old.example/'>old.example</text:a> for \"one\", \"two\" and \"three\".",
                        "Open notes.txt as “plain text” now."));

        old.write(
                "See [new.example](https://old.example/) for \"one\", \"two\" and \"three\".\n\nLoad memo.txt like “raw words” today.",
                "target",
                "full");

        assertThat(old.markdown()).contains("(https://new.example)").endsWith("Load memo.txt like “raw words” today.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"| North | 1 |\n|---|---|\n\n", ""})
    void aRowOrATableThatWasJustAddedGoesWithoutATrace(String left) {
        desk.write(desk.markdown().replaceFirst("(?s)\\| Region.*1 \\|\n\n", left), "target", "full");
        assertThat(desk.document().flatOdt().split("<table:table-row", -1)).hasSize(left.isEmpty() ? 1 : 2);

        desk.undo();
        assertThat(desk.markdown()).contains("| Region | Q2 |");
        Uno.run(desk.document().undoManager()::redo);
        desk.ok("reject");

        assertThat(desk.document().flatOdt()).doesNotContain("<table:table-row");
    }

    @Test
    void aPieceOfAnAddressIsReplacedWithTheWholeLinkKept(Office office) {
        Desk old = Desk.of(
                office, Desk.p("<text:a xlink:href='https://a.example/old/page'>https://a.example/old/page</text:a>"));

        old.write("[new](https://a.example/old/page)", Desk.at(old.only("old")));

        assertThat(old.markdown()).isEqualTo("[https://a.example/new/page](https://a.example/new/page)");
        old.write("ftps://www", "search", "https://a");
        assertThat(old.markdown())
                .as("no host is linked by itself")
                .isEqualTo("[ftps://www.example/new/page](https://a.example/new/page)");
    }

    @Test
    void aRewrittenSentenceKeepsQuotesThatAreNotTheDocumentsUsual(Office office) {
        Desk old = Desk.of(
                office, Desk.p("“One”, “two” and “three” aren’t what’s meant.", "Call it \"Fee\" as it's due."));

        old.write(
                "“One”, “two” and “three” aren’t what’s meant.\n\nName this \"Price\" when that's owed.",
                "target",
                "full");

        assertThat(old.text()).endsWith("Name this \"Price\" when that's owed.");
    }

    @Test
    void aFooterCanBeJustThePageNumber() {
        desk.write("<footer><field type=\"page\"/></footer>");

        assertThat(desk.document().flatOdt())
                .containsSubsequence("<style:footer>", "<text:page-number", "</style:footer>");
    }

    @Test
    void aCaptionBeforeACellsWordsStandsBeforeTheTable() {
        desk.write("<caption label=\"Table\">Sales by region</caption>", "target", "before", "search", "Region");

        assertThat(desk.markdown()).containsSubsequence("Sales by region", "| Region | Q2 |");
    }

    @Test
    void aWriteThatIsTakenBackLeavesTheSelection() {
        desk.document().select(desk.document().find("Sales"));
        var steps = new UndoSteps(
                desk.document().model(), DocumentState.of(desk.document().model()));

        assertThatIllegalStateException()
                .isThrownBy(() -> steps.run(
                        () -> {
                            desk.document().find("Two shops").setString("");
                            throw new IllegalStateException("Failed");
                        },
                        () -> true));

        assertThat(desk.text()).contains("Two shops");
        assertThat(desk.document().selectedText()).isEqualTo("Sales");
    }

    @Test
    void anOldEmptyColumnGoesOnlyUntracked(Office office) {
        Desk old = Desk.of(office, Desk.p("Start.")).set("track_changes", false);
        old.write("Start.\n\n| A |  | C |\n|---|---|---|\n| 1 |  | 3 |\n\nEnd.", "target", "full");
        String without = "Start.\n\n| A | C |\n| --- | --- |\n| 1 | 3 |\n\nEnd.";

        JsonNode refusal = old.set("track_changes", true).refused("unsupported", without, "target", "full");
        old.set("track_changes", false).write(without, "target", "full");

        assertThat(refusal.get("message").asText()).contains("Edit mode");
        assertThat(old.markdown()).isEqualTo(without);
    }
}
