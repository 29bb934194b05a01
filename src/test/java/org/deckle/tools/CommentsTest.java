package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.h;
import static org.deckle.tools.Desk.p;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** The logic of the tool {@code comment}. */
class CommentsTest {
    private final MemoryDesk desk =
            new MemoryDesk(h(1, "Rent") + p("Pay within 30 days.") + MemoryDesk.locked(p("Fixed.")) + p("End."));

    @Test
    void commentsAreListedInReadingOrderWithTheirPassages() {
        desk.ok("comment", "action", "add", "search", "30 days", "text", "Too long?");
        desk.ok("comment", "action", "add", "section", "Rent", "text", "Rename?");

        assertThat(threads().findValuesAsText("text")).containsExactly("Rename?", "Too long?");
        assertThat(threads().findValuesAsText("passage")).containsExactly("Rent", "30 days");
    }

    @Test
    void aThreadIsAnsweredAndResolvedAndNothingIsDoneTwice() {
        JsonNode id = desk.ok("comment", "action", "add", "search", "30 days", "text", "Too long?")
                .get("id");
        desk.unchanged("comment", "action", "add", "search", "30 days", "text", "Too long?");
        desk.ok("comment", "action", "reply", "id", id, "text", "No.");
        desk.unchanged("comment", "action", "reply", "id", id, "text", "No.");
        assertThat(threads().at("/0/resolved").asBoolean()).isFalse();

        desk.ok("comment", "action", "resolve", "id", id);
        desk.unchanged("comment", "action", "resolve", "id", id);

        assertThat(threads().at("/0/resolved").asBoolean()).isTrue();
        assertThat(threads().at("/0/replies").findValuesAsText("text")).containsExactly("No.");
    }

    @Test
    void aCommentStaysOnItsWordsWhenTheyAreRewritten() {
        desk.ok("comment", "action", "add", "search", "30 days", "text", "Too long?");

        desk.write("14", "search", "30");

        assertThat(threads().findValuesAsText("passage")).containsExactly("14 days");
    }

    @Test
    void whatCannotBeDoneIsRefused() {
        desk.fails("bad_arguments", "comment", "action", "add", "search", "30 days", "text", " ");
        desk.fails("bad_arguments", "comment", "action", "reply", "text", "No.");
        desk.fails("no_comment", "comment", "action", "resolve", "id", "c9");
        desk.fails("protected", "comment", "action", "add", "search", "Fixed", "text", "Why?");
        desk.fails("too_large", "comment", "action", "add", "search", "30 days", "text", "x".repeat(20_001));
    }

    private JsonNode threads() {
        return desk.ok("comment", "action", "list").get("comments");
    }
}
