package org.deckle.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.deckle.testing.Assistant;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedOffice.class)
class LoopIT {
    private final ScriptedServer server = new ScriptedServer();

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void reasoningInSplitTagsNeverReachesTheDocument(Office office) {
        OpenDocument document = FlatOdt.of("<text:p>Hello</text:p>").open(office);
        server.script(say("<thi", "nk>hmm</think>Hallo"));

        assistant(document).call("translate", "{\"language\":\"German\",\"scope\":\"full\"}");

        assertThat(document.text()).isEqualTo("Hallo");
    }

    @Test
    void theToolsReachAFactOnPage60Of100(Office office) {
        String filler = "Nothing of note is said here. ".repeat(80);
        OpenDocument document = FlatOdt.of(IntStream.rangeClosed(1, 100)
                        .mapToObj(page -> "<text:p text:style-name=\"Page\">" + filler
                                + (page == 60 ? "The code is 7412. " : "") + "</text:p>")
                        .collect(Collectors.joining()))
                .withAutomaticStyles("<style:style style:name=\"Page\" style:family=\"paragraph\">"
                        + "<style:paragraph-properties fo:break-before=\"page\"/></style:style>")
                .open(office);
        server.script(
                call("get_markdown", Map.of()),
                computed(request -> {
                    assertThat(request.lastResult().has("omitted")).isTrue();
                    assertThat(request.lastContent()).doesNotContain("is 7412");
                    return call("find_text", Map.of("search", "code"));
                }),
                computed(request ->
                        say(request.lastResult().at("/matches/0/excerpt").asText())));

        JsonNode reply = assistant(document).call("chat", "{\"message\":\"what is the code?\"}");

        assertThat(reply.path("reply").asText()).as("%s", reply).contains("The code is 7412");
    }

    private Assistant assistant(OpenDocument document) {
        return document.assistant().with(Map.of("url", server.url(), "track_changes", false));
    }
}
