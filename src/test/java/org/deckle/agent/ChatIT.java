package org.deckle.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.ScriptedServer.toolCall;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.SampleCv;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The loop in the installed extension, driven through the macro service. */
@ExtendWith(SharedOffice.class)
class ChatIT {
    private static final Step FIRST_EDIT = replace("thirty young", "forty young");
    private static final Step SECOND_EDIT = replace("trumpet", "tuba");

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final String url = server.url();
    private OpenDocument cv;
    private String original;
    private boolean tracked;

    @BeforeEach
    void open(Office office) {
        cv = office.open(SampleCv.FILE);
        original = cv.text();
    }

    @Test
    void translatesTheSummaryByFindingReadingAndReplacingItsRange() throws Exception {
        String markdown = SampleCv.markdown(cv);
        String body = SampleCv.body(cv);
        server.script(
                call("find_text", Map.of("search", "## Summary")),
                computed(request -> {
                    JsonNode heading = request.lastResult().at("/matches/0");
                    return call(
                            "get_markdown", Map.of("start", heading.get("start"), "end", heading.get("section_end")));
                }),
                computed(request -> {
                    JsonNode read = request.lastResult();
                    assertThat(read.path("markdown").asText()).startsWith("## Summary\n\nA legendary");
                    String finnish = inFinnish(read.path("markdown").asText());
                    return call(
                            "apply_markdown",
                            Map.of("start", read.get("start"), "end", read.get("end"), "markdown", finnish));
                }),
                say("Valmis."));

        JsonNode reply = chat();

        assertThat(reply.path("reply").asText()).as(reply.toString()).isEqualTo("Valmis.");
        assertThat(reply.path("rounds").asInt()).isEqualTo(4);
        assertThat(server.requests().get(0).lastContent()).contains("Experience", "to Finnish");
        assertThat(SampleCv.markdown(cv)).isEqualTo(inFinnish(markdown)).contains("The Summary below", "## Yhteenveto");
        cv.undoManager().undo();
        assertThat(SampleCv.body(cv)).isEqualTo(body);
    }

    @Test
    void translatesTheSummaryBySearchingForItsMarkdown() {
        String markdown = SampleCv.markdown(cv);
        String search = "## Summary\n\nA legendary engineer with **twenty years** of experience.";
        server.script(replace(search, inFinnish(search)), say("Valmis."));

        assertThat(chat().path("status").asText()).isEqualTo("ok");
        assertThat(SampleCv.markdown(cv))
                .isEqualTo(markdown.replace(search, inFinnish(search)))
                .contains("Yhteenveto");
    }

    @Test
    void aRefusedConnectionChangesNothing() {
        server.close();

        assertFailure(chat(), "Could not connect", "Start the model server");
    }

    @Test
    void aWrongKeyChangesNothing() {
        server.script(status(401, "{\"error\":{\"message\":\"Unknown caller\"}}"));

        assertFailure(chat(), "401", "Unknown caller", "API key");
    }

    @Test
    void aStreamDroppedAfterAWholeCallChangesNothing() {
        server.otherwise(toolCall(0, "apply_markdown", Map.of("search", "trumpet", "markdown", "tuba"))
                .then(drop()));

        assertFailure(chat(), "dropped", "Try again");
    }

    @Test
    void theRoundLimitEndsAModelThatNeverFinishes() {
        server.otherwise(call("find_text", Map.of("search", "Summary")));

        assertFailure(chat(), "limit of 12 rounds");
        assertThat(server.requests()).hasSize(12);
    }

    @Test
    void brokenArgumentsChangeNothing() {
        assertRefused(call("apply_markdown", "{\"search\": \"trumpet\", \"markdown\": \"tu"), "JSON");
    }

    @Test
    void anUnknownToolChangesNothing() {
        assertRefused(call("replace_text", Map.of("search", "trumpet", "markdown", "tuba")), "apply_markdown");
    }

    @Test
    void aReadOnlyDocumentIsNotChanged(Office office) {
        cv = office.open(SampleCv.FILE, Map.of("ReadOnly", true));

        assertRefused(SECOND_EDIT, "read-only");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneReplyIsOneUndoAndTheNextIsAnother(boolean tracking) throws Exception {
        tracked = tracking;
        server.script(FIRST_EDIT, SECOND_EDIT, say("Done."), replace("cold rivers", "warm rivers"), say("Done."));
        var assistant = cv.assistant().with(settings());
        assistant.call("chat", Map.of("message", "Two changes"));
        String afterFirstReply = cv.text();
        assistant.call("chat", Map.of("message", "One more"));

        assertThat(cv.text()).contains("forty", "tuba", "warm");
        cv.undoManager().undo();
        assertThat(cv.text()).isEqualTo(afterFirstReply);
        cv.undoManager().undo();
        assertThat(cv.text()).isEqualTo(original);
        assertThat(cv.undoManager().isUndoPossible()).isFalse();
    }

    @Test
    void typingBetweenTwoEditsKeepsAnUndoStepOfItsOwn() throws Exception {
        server.script(FIRST_EDIT, typingThen(SECOND_EDIT), say("Done."));
        chat();

        assertThat(cv.text()).contains("forty", "Dr Sam", "tuba");
        cv.undoManager().undo();
        assertThat(cv.text()).contains("forty", "Dr Sam", "trumpet");
        cv.undoManager().undo();
        assertThat(cv.text()).isEqualTo(original.replace("thirty", "forty"));
        cv.undoManager().undo();
        assertThat(cv.text()).isEqualTo(original);
    }

    @Test
    void typingAfterTheLastEditDoesNotJoinTheReply() throws Exception {
        server.script(FIRST_EDIT, typingThen(say("Done.")));
        chat();

        assertThat(cv.text()).contains("Dr Sam");
        cv.undoManager().undo();
        assertThat(cv.text()).isEqualTo(original.replace("thirty", "forty"));
    }

    private Step typingThen(Step next) {
        return computed(request -> {
            cv.model().getText().insertString(cv.model().getText().getStart(), "Dr ", false);
            return next;
        });
    }

    /** The model is told why, and so is the user, even though the model claims success. */
    private void assertRefused(Step call, String cause) {
        server.script(call, say("Done!"));

        JsonNode reply = chat();

        assertThat(server.lastRequest().lastResult().path("message").asText()).contains(cause);
        assertThat(reply.path("notes").toString()).contains("The document is unchanged", cause);
        assertUntouched();
    }

    private void assertFailure(JsonNode reply, String... words) {
        assertThat(reply.path("status").asText()).isEqualTo("error");
        assertThat(reply.path("message").asText()).contains(words).contains("The document is unchanged");
        assertUntouched();
    }

    private void assertUntouched() {
        assertThat(cv.text()).isEqualTo(original);
        assertThat(cv.isModified()).isFalse();
        assertThat(cv.undoManager().isUndoPossible()).isFalse();
    }

    private JsonNode chat() {
        return cv.assistant()
                .with(settings())
                .call("chat", Map.of("message", "Translate my Summary section (and the word Summary) to Finnish"));
    }

    private Map<String, ?> settings() {
        return Map.of("url", url, "model", "scripted", "track_changes", tracked);
    }

    private static Step replace(String search, String markdown) {
        return call("apply_markdown", Map.of("target", "search", "search", search, "markdown", markdown));
    }

    private static String inFinnish(String markdown) {
        return markdown.replace("## Summary", "## Yhteenveto")
                .replace("A legendary engineer with", "Legendaarinen insinööri, jolla on")
                .replace("twenty years** of experience", "kahdenkymmenen vuoden** kokemus")
                .replace("a free book", "ilmaisessa kirjassa")
                .replace("three national prizes", "kolme kansallista palkintoa");
    }
}
