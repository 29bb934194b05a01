package org.deckle.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedServer.text;
import static org.deckle.testing.ScriptedTools.READ;
import static org.deckle.testing.ScriptedTools.REFUSED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.deckle.llm.Discovery;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.http.Protocol;
import org.deckle.settings.ConnectedModel;
import org.deckle.settings.Connector;
import org.deckle.settings.Setting;
import org.deckle.settings.Settings;
import org.deckle.testing.Local;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedTools;
import org.deckle.testing.ServerProcess;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealServersIT {
    @AutoClose
    private static ServerProcess llama;

    @AutoClose
    private static ServerProcess ollama;

    private final ScriptedTools tools = new ScriptedTools();
    private final AgentLoop conversation = new AgentLoop(tools);
    private final Connector connector = new Connector(Local.HOST);

    @BeforeAll
    static void start(@TempDir Path one, @TempDir Path other) throws IOException {
        llama = ServerProcess.llama(one);
        ollama = ServerProcess.ollama(other);
    }

    @ParameterizedTest
    @CsvSource({
        "llama,openai",
        "llama,anthropic",
        "llama,responses",
        "ollama,ollama",
        "ollama,openai",
        "ollama,anthropic",
        "ollama,responses"
    })
    void completesToolRoundsAfterAHistoryWithBrokenArgumentsAndAFailure(String server, String protocol) {
        tools.answer(REFUSED).answer(READ).answer(READ);
        try (ScriptedServer flaky = new ScriptedServer()) {
            flaky.script(call("find_text", "{\"search\": \"Sum"), text("Hm").then(drop()));
            assertThat(send("Find it", Local.settings("url", flaky.url())).code())
                    .isEqualTo("dropped");
        }

        for (String message : List.of("Find my summary", "Again")) {
            assertThat(send(message, at(server, protocol)))
                    .isEqualTo(new Reply("Done.", 2, 0, "", Optional.empty(), false, ""));
            assertThat(tools.calls())
                    .last()
                    .asString()
                    .isEqualToIgnoringWhitespace("find_text {\"search\":\"Summary\"}");
        }
    }

    @Test
    void theirRefusalsAreRecognised() throws Exception {
        assertThat(send("Hello", at("llama", "openai").with(Setting.API_KEY, "wrong"))
                        .code())
                .isEqualTo("unauthorized");
        assertThat(send("Hello", at("ollama", "ollama").withModel("absent")).code())
                .isEqualTo("unknown_model");
        // The guess says that this fits. For this model it does not, and only the server can tell.
        for (Settings settings : List.of(at("llama", "openai"), at("ollama", "ollama"))) {
            Reply reply = send("x".repeat(ServerProcess.WINDOW), settings);
            assertThat(reply.code()).isEqualTo("too_long");
            assertThat(reply.notice()).contains("The server answered 400");
        }
    }

    @Test
    void theTestOfAConnectionTellsTheWindowAndTheTools() throws Exception {
        assertThat(test(at("llama", "openai"))).contains("It calls tools.", "window is 16,384 tokens");
        assertThat(test(at("ollama", "ollama").with(Setting.CONTEXT_WINDOW, "6000")))
                .contains("It calls tools.", "window is 6,000 tokens");
        // The other protocols cannot set Ollama's window, and find the one that it has loaded.
        assertThat(test(at("ollama", "openai"))).contains("window is 6,000 tokens");
        assertThat(test(at("ollama", "ollama").withModel("plain"))).contains("described in the prompt");
    }

    @Test
    void discoveryTellsOllamaFromOtherServers() {
        assertThat(Discovery.at(List.of(llama.address(), ollama.address())))
                .as("llama-server lists its model without the key")
                .extracting(
                        found -> found.connection().protocol(),
                        found -> found.models().size())
                .containsExactly(tuple(Protocol.OPENAI, 1), tuple(Protocol.OLLAMA, 2));
    }

    private String test(Settings settings) throws ModelException {
        return connector.test(settings, new Cancellation()).inEnglish();
    }

    private static Settings at(String server, String protocol) {
        return Local.settings(
                "url",
                (server.equals("llama") ? llama : ollama).address(),
                "protocol",
                protocol,
                "model",
                "table",
                "api_key",
                ServerProcess.KEY);
    }

    private Reply send(String message, Settings settings) {
        ConnectedModel link = connector.connect(settings, "", notice -> {}, new Cancellation());
        return conversation.send(message, link.model(), link.forChat(), event -> {}, new Cancellation());
    }
}
