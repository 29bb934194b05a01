package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.note;
import static org.deckle.tools.Desk.p;
import static org.deckle.tools.Desk.span;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deckle.laws.Export;
import org.deckle.testing.Office;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedOffice.class)
class CommentsIT {
    private static final String BODY = h(1, "Rent")
            + p(
                    "The " + comment("n1", "Ann", "Too soon?") + "rent is " + span("B", "due")
                            + "<office:annotation-end office:name=\"n1\"/>" + comment("", "Bob", "Agreed.")
                            + " in 30 days<text:bookmark text:name=\"mark\"/>." + note("See the schedule."),
                    "Late " + comment("", "Cy", "Define.") + "payment costs extra.")
            + "<table:table><table:table-column/><table:table-row><table:table-cell>" + p("Fee table")
            + "</table:table-cell></table:table-row></table:table>"
            + "<text:section text:name=\"S\" text:protected=\"true\">" + p("Sealed words") + "</text:section>"
            + p("End");

    @Test
    void threadsAreListedWithTheirPassagesAndListingChangesNothing(Office office) {
        Desk desk = Desk.of(office, BODY);

        assertThat(threads(desk)).containsExactly("Ann: Too soon? [rent is due] / Bob: Agreed.", "Cy: Define. []");
        JsonNode first = desk.ok("comment").at("/comments/0");
        assertThat(first.path("date").asText()).isEqualTo("2024-05-06T07:08:09");
        assertThat(first.path("heading").asText()).isEqualTo("Rent");
        assertThat(desk.markdown(Desk.at(first))).contains("rent is");
        assertThat(desk.document().isModified()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "in 30 days,false",
        "in 30 days,true",
        "Fee table,false",
        "Fee table,true",
        "the schedule,false",
        "Late payment,true",
        "End,true"
    })
    void aCommentIsAddedOnItsWordsAndTakenBack(String words, boolean tracked, Office office) {
        Desk desk = Desk.of(office, BODY).set("track_changes", tracked);
        Export before = desk.export();

        desk.ok("comment", "action", "add", "search", words, "text", "Risky");
        assertThat(threads(desk)).hasSize(3).contains("Deckle: Risky [" + words + "]");
        assertThat(desk.call("comment", "action", "add", "search", words, "text", "Risky")
                        .path("status")
                        .asText())
                .isEqualTo("unchanged");
        desk.undo();
        desk.export().withoutStylesNewSince(before).assertSameAs(before);
        if (tracked) {
            desk.ok("comment", "action", "add", "search", words, "text", "Risky");
            desk.ok("reject");
            desk.export().withoutStylesNewSince(before).assertSameAs(before);
        }
    }

    @ParameterizedTest
    @CsvSource({"odt,writer8,false", "docx,MS Word 2007 XML,false", "odt,writer8,true", "docx,MS Word 2007 XML,true"})
    void commentsRepliesAndResolvedStatesSurviveSaving(String ending, String filter, boolean tracked, Office office) {
        Desk desk = Desk.of(office, BODY).set("track_changes", tracked);
        JsonNode listed = desk.ok("comment").path("comments");
        String added = desk.ok("comment", "action", "add", "search", "costs extra", "text", "How much?")
                .path("id")
                .asText();
        desk.ok("comment", "action", "reply", "id", added, "text", "Say 2%.");
        desk.ok("comment", "action", "reply", "id", listed.at("/0/replies/0/id"), "text", "Changed.");
        desk.ok("comment", "action", "resolve", "id", listed.at("/1/id"));
        List<String> expected = List.of(
                "Ann: Too soon? [rent is due] / Bob: Agreed. / Deckle: Changed.",
                "Cy: Define. [] resolved",
                "Deckle: How much? [costs extra] / Deckle: Say 2%.");
        assertThat(threads(desk)).isEqualTo(expected);

        Path file = office.scratchFile("saved." + ending);
        desk.document().export(file, filter);
        assertThat(threads(Desk.of(office.open(file)))).isEqualTo(expected);
    }

    @Test
    void wordSeesAReplyInItsThreadWhereWriterCanSaySo(Office office) throws IOException {
        Desk desk = Desk.of(office, BODY).set("track_changes", true);
        JsonNode added = desk.ok("comment", "action", "add", "search", "costs extra", "text", "How much?");
        desk.ok("comment", "action", "reply", "id", added.path("id"), "text", "Say 2%.");
        assumeTrue(desk.document().flatOdt().contains("parent-name"), "This Writer has no threads");

        Path file = office.scratchFile("threads.docx");
        desk.document().export(file, "MS Word 2007 XML");

        try (var zip = FileSystems.newFileSystem(file)) {
            assertThat(zip.getPath("word/commentsExtended.xml")).content().contains("w15:paraIdParent");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo", "reject"})
    void addressingCommentsIsOneStepThatCanBeTakenBack(String way, Office office) {
        try (var server = new ScriptedServer()) {
            Desk desk = Desk.of(office, BODY).set("track_changes", true, "url", server.url());
            Export before = desk.export();
            String id = desk.ok("comment").at("/comments/0/id").asText();
            server.script(
                    call("apply_markdown", Map.of("search", "30 days", "markdown", "45 days")),
                    call("comment", Map.of("action", "reply", "id", id, "text", "Now 45.")),
                    call("comment", Map.of("action", "resolve", "id", id)),
                    say("Done."));

            assertThat(desk.ok("chat", "message", "Address the open comments")
                            .path("edits")
                            .asInt())
                    .isEqualTo(3);
            assertThat(threads(desk))
                    .first()
                    .isEqualTo("Ann: Too soon? [rent is due] resolved / Bob: Agreed. / Deckle: Now 45.");
            if (way.equals("undo")) {
                desk.undo();
            } else {
                desk.ok("reject");
            }
            desk.export().withoutStylesNewSince(before).assertSameAs(before);
        }
    }

    @Test
    void whatCannotBeDoneIsRefused(Office office) {
        Desk desk = Desk.of(office, BODY);

        Desk.assertError(desk.call("comment", "action", "add", "search", "Sealed", "text", "Hm"), "protected");
        Desk.assertError(desk.call("comment", "action", "add", "search", "Absent", "text", "Hm"), "no_match");
        Desk.assertError(desk.call("comment", "action", "add", "search", "End"), "bad_arguments");
        Desk.assertError(desk.call("comment", "action", "reply", "id", "c99", "text", "Hm"), "no_comment");
        Desk.assertError(desk.call("comment", "action", "delete", "id", "c1"), "bad_arguments");
        assertThat(desk.document().isModified()).isFalse();
    }

    @Test
    void otherPeoplesChangesAreReadWithAuthorAndDate(Office office) {
        String info =
                "<office:change-info><dc:creator>%s</dc:creator><dc:date>2024-01-02T03:04:00</dc:date></office:change-info>";
        Desk desk = Desk.of(
                office,
                "<text:tracked-changes text:track-changes=\"false\"><text:changed-region text:id=\"d\"><text:deletion>"
                        + info.formatted("Ann") + p("thirty")
                        + "</text:deletion></text:changed-region><text:changed-region text:id=\"i\"><text:insertion>"
                        + info.formatted("Bob")
                        + "</text:insertion></text:changed-region></text:tracked-changes>" + h(1, "Rent")
                        + p(
                                "Pay in <text:change text:change-id=\"d\"/><text:change-start text:change-id=\"i\"/>ten<text:change-end text:change-id=\"i\"/> days."));

        assertThat(desk.read("scope", "changes")
                        .path("changes")
                        .valueStream()
                        .map(row -> Stream.of("author", "date", "type", "text", "start", "end", "excerpt")
                                .map(key -> row.path(key).asText())
                                .collect(Collectors.joining("|"))))
                .containsExactly(
                        "Ann|2024-01-02T03:04:00|deletion|thirty|12|12|Pay in ten days.",
                        "Bob|2024-01-02T03:04:00|insertion|ten|12|15|Pay in ten days.");
    }

    @Test
    void aLongListIsReadInPages(Office office) {
        Desk desk = Desk.of(
                        office,
                        IntStream.range(0, 30)
                                .mapToObj(i -> p("Line " + comment("", "Ann", "Remark " + i)))
                                .collect(Collectors.joining()))
                .set("result_budget", 1500);
        List<String> texts = new ArrayList<>();
        for (String start = "0"; !start.isEmpty(); ) {
            JsonNode page = desk.ok("comment", "start", start);
            assertThat(page.toString()).hasSizeLessThanOrEqualTo(1500);
            page.path("comments").forEach(row -> texts.add(row.path("text").asText()));
            start = page.path("more").asText().replaceAll("\\D", "");
        }
        assertThat(texts).hasSize(30).doesNotHaveDuplicates();
    }

    private static List<String> threads(Desk desk) {
        return desk.ok("comment", "action", "list")
                .path("comments")
                .valueStream()
                .map(row -> said(row) + " [" + row.path("passage").asText() + "]"
                        + (row.path("resolved").asBoolean() ? " resolved" : "")
                        + row.path("replies")
                                .valueStream()
                                .map(reply -> " / " + said(reply))
                                .collect(Collectors.joining()))
                .toList();
    }

    private static String said(JsonNode row) {
        return row.path("author").asText() + ": " + row.path("text").asText();
    }

    private static String comment(String name, String author, String text) {
        return "<office:annotation" + (name.isEmpty() ? "" : " office:name=\"" + name + "\"") + "><dc:creator>" + author
                + "</dc:creator><dc:date>2024-05-06T07:08:09</dc:date>" + p(text) + "</office:annotation>";
    }
}
