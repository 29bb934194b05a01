package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.at;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.odt;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.deckle.laws.Export;
import org.deckle.laws.WordFile;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedOffice.class)
class TrackedChangesIT {
    private static final String BY_A_REVIEWER = """
            <text:tracked-changes text:track-changes="false"><text:changed-region text:id="c1"><text:insertion>
            <office:change-info><dc:creator>Reviewer</dc:creator><dc:date>2024-01-01T00:00:00</dc:date></office:change-info>
            </text:insertion></text:changed-region></text:tracked-changes>
            <text:p>Pay <text:change-start text:change-id="c1"/>all <text:change-end text:change-id="c1"/>rent on Monday.</text:p>
            """;

    @Test
    void editsAreTrackedAsDecklesByDefault(Office office) {
        OpenDocument document = odt(p("Pay on Monday.")).open(office);
        Desk desk = new Desk(document, document.assistant());

        desk.write("Friday", "search", "Monday");

        assertThat(desk.changes()).containsExactlyInAnyOrder("Deckle deletion", "Deckle insertion");
        assertThat(desk.markdown()).isEqualTo("Pay on Friday.");
        assertThat(desk.document().isRecording()).isFalse();
    }

    @Test
    void aRecordingDocumentTracksWhateverTheSettingAndTheUserKeepsTheirName(Office office) {
        Desk desk = Desk.of(office, p("First.", "Pay on Monday.", "Last.")).set("author", "Counsel");
        desk.document().setRecording(true);
        desk.typeBefore("First", "The ");
        String user = desk.changes().get(0);

        desk.write("Friday", "search", "Monday");
        desk.typeBefore("Last", "The ");

        assertThat(desk.document().isRecording()).isTrue();
        assertThat(desk.changes()).containsExactlyInAnyOrder(user, user, "Counsel deletion", "Counsel insertion");
    }

    @Test
    void acceptLeavesOtherPeoplesChanges(Office office) {
        Desk desk = Desk.of(office, BY_A_REVIEWER).set("track_changes", true);
        Export before = desk.export();
        desk.write("Pay all rent on Friday.", "target", "full");

        assertThat(desk.ok("accept").get("changes").asInt()).isPositive();

        assertThat(desk.changes()).containsExactly("Reviewer insertion");
        desk.export().assertSameAs(before.replacing("Monday", "Friday"));
        assertThat(desk.ok("reject").get("changes").asInt()).isZero();
    }

    @Test
    void rejectRestoresWhatWriterDoesNotTrackAndLeavesOtherPeoplesChanges(Office office) {
        Desk desk = Desk.of(office, BY_A_REVIEWER).set("track_changes", true);
        Export before = desk.export();
        JsonNode monday = desk.only("Monday");

        JsonNode result = desk.write("## Pay all rent on Friday.\n\nOr else.", "target", "full");
        desk.ok("reject");

        assertThat(result.get("notes")).isNotEmpty();
        desk.export().assertSameAs(before);
        assertThat(desk.markdown(at(monday))).isEqualTo("Monday");
    }

    @Test
    void underTheUsersOwnNameRejectLeavesTheUsersChanges(Office office) {
        Desk desk = Desk.of(office, BY_A_REVIEWER).set("track_changes", true, "author", "Reviewer");
        Export before = desk.export();

        desk.write("Friday", "search", "Monday");
        desk.ok("reject");

        desk.export().assertSameAs(before);
    }

    @Test
    void aRejectThatIsUndoneCanBeRepeated(Office office) {
        Desk desk = Desk.of(office, h(1, "Costs") + p("Pay on Monday.")).set("track_changes", true);
        desk.markdown();
        desk.write("## Costs\n\nPay on Friday.", "target", "full");
        desk.ok("reject");
        desk.undo();
        assertThat(desk.markdown()).isEqualTo("## Costs\n\nPay on Friday.");

        desk.ok("reject");

        assertThat(desk.markdown()).isEqualTo("# Costs\n\nPay on Monday.");
    }

    @Test
    void aParagraphWhoseLayoutSomeoneChangedIsLeftAlone(Office office) throws IOException {
        // Only a file from Word brings such a change.
        Path file = WordFile.write(office.scratchFile("layout.docx"), """
                <w:p><w:pPr><w:jc w:val="center"/><w:pPrChange w:id="1" w:author="Reviewer"><w:pPr/></w:pPrChange></w:pPr>
                <w:r><w:t>Pay on Monday.</w:t></w:r></w:p>
                <w:p/><w:p><w:r><w:t>Leave on Sunday.</w:t></w:r></w:p>""");
        Desk desk = Desk.of(office.open(file)).set("track_changes", true);

        desk.refused("protected", "Friday", "search", "Monday");
        desk.refused("protected", "# Pay on Monday.", "search", "Pay on Monday.");
        desk.write("Saturday", "search", "Sunday");

        assertThat(desk.export().toString()).contains("Reviewer", "Monday", "Saturday");
    }

    @Test
    void undoingANewParagraphLeavesTheBoldWithTheFirstWordsOfTheNext(Office office) {
        Desk clauses = Desk.of(office, Desk.p("First.", Desk.span("B", "Term.") + " One year."))
                .set("track_changes", true);

        clauses.write("## New", "target", "after", "search", "First");
        clauses.undo();

        assertThat(clauses.markdown()).isEqualTo("First.\n\n**Term.** One year.");
    }

    @Test
    void wordsFromWordGetTheirOwnLookBack(Office office) {
        String body = Desk.p(
                Desk.span("B", "Product"),
                Desk.span("Red", "We supply ") + Desk.span("B", "it") + Desk.span("Red", " now."),
                Desk.span("B", "Use"),
                "The rest of it is plain, and is longer.");
        Desk clauses = Desk.of(Desk.odt(body).open(office).reopened("docx")).set("track_changes", true);
        String before = Desk.of(clauses.document().reopened("odt")).markdown();
        clauses.read();
        clauses.write("", "start", 8, "end", 26);

        Desk reopened = Desk.of(clauses.document().reopened("odt"));
        reopened.ok("reject");

        assertThat(reopened.markdown()).isEqualTo(before);
    }
}
