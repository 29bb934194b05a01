package org.deckle.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedOffice.class)
class ConnectingIT {
    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    @Test
    void theOfficesProxyIsObeyedAndAStoredHostNeedsApproval(Office office) {
        server.otherwise(say("Hi"));
        OpenDocument cv = office.openSampleCv();
        try {
            office.useProxy(server.port());
            office.configure(Map.of("url", "http://model.invalid"));
            assertThat(cv.assistant()
                            .call("chat", Map.of("message", "Hello"))
                            .path("code")
                            .asText())
                    .isEqualTo("not_approved");
            assertThat(server.inquiries()).isEmpty();
            assertThat(server.requests()).isEmpty();

            office.configure(Map.of("approved_hosts", "other.invalid, Model.invalid"));
            assertThat(cv.assistant()
                            .call("chat", Map.of("message", "Hello"))
                            .path("reply")
                            .asText())
                    .isEqualTo("Hi");
            assertThat(server.lastRequest().path()).isEqualTo("http://model.invalid/v1/chat/completions");
        } finally {
            office.useProxy(0);
            office.configure(Map.of("url", "", "approved_hosts", ""));
        }
    }

    @Test
    void aMacroIsHeldToWhereOllamaForwardsAndCannotAllowDataCollection(Office office) {
        server.tells("/api/show", "{\"remote_host\":\"https://cloud.invalid:443\"}")
                .otherwise(say("Hi"));
        OpenDocument cv = office.openSampleCv();
        Map<String, String> hello = Map.of("message", "Hello");

        assertThat(cv.assistant()
                        .with(Map.of("url", server.url()))
                        .call("chat", hello)
                        .path("code")
                        .asText())
                .isEqualTo("not_approved");
        assertThat(cv.assistant()
                        .with(Map.of("url", server.url(), "local_only", true))
                        .call("shorten", Map.of("section", "Summary"))
                        .path("code")
                        .asText())
                .isEqualTo("local_only");
        assertThat(server.requests()).isEmpty();
        assertThat(cv.assistant()
                        .with(Map.of("allow_data_collection", true))
                        .call("chat", hello)
                        .path("code")
                        .asText())
                .isEqualTo("bad_settings");
    }

    @Test
    void aLongConversationGoesOnInAWindowOf4096Tokens(Office office) {
        server.tells("/props", "{\"default_generation_settings\":{\"n_ctx\":4096}}");
        OpenDocument cv = office.openSampleCv();
        Assistant assistant = cv.assistant().with(Map.of("url", server.url(), "track_changes", false));
        List<String> notes = new ArrayList<>();
        for (int turn = 0; turn < 12; turn++) {
            String word = "v" + turn;
            server.script(
                    call("get_markdown", Map.of("section", "Summary")),
                    computed(request -> call(
                            "apply_markdown",
                            Map.of(
                                    "section",
                                    "Summary",
                                    "markdown",
                                    request.lastResult().path("markdown").asText() + " " + word))),
                    say("Done."));
            JsonNode reply = assistant.call("chat", Map.of("message", "Add " + word));
            assertThat(reply.path("edits").asInt()).as(reply.toString()).isOne();
            reply.path("notes").forEach(note -> notes.add(note.asText()));
        }

        assertThat(cv.text()).contains("v0 v1 v2", "v11");
        assertThat(notes).anyMatch(note -> note.contains("shortened"));
        assertThat(server.requests())
                .allSatisfy(request -> assertThat(request.body().toString()).hasSizeLessThan(4096 * 3 + 1000));
    }

    @Test
    void textThatLeftTheHistoryCannotBeOverwrittenUntilItIsReadAgain(Office office) {
        OpenDocument cv = office.openSampleCv();
        Assistant assistant = cv.assistant().with(Map.of("url", server.url(), "context_window", 4096));
        Map<String, ?> write = Map.of("section", "Summary", "markdown", "Short.");
        server.script(call("get_markdown", Map.of("section", "Summary")), say("Read."));
        server.otherwise(say("Chatter. ".repeat(200)));
        IntStream.range(0, 6).forEach(turn -> assistant.call("chat", Map.of("message", "Go on")));

        assertThat(assistant.call("apply_markdown", write).path("code").asText())
                .isEqualTo("unread");
        assistant.call("get_markdown", Map.of("section", "Summary"));
        assertThat(assistant.call("apply_markdown", write).path("status").asText())
                .isEqualTo("ok");
    }
}
