package org.deckle.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import org.deckle.llm.Discovery;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.http.Protocol;
import org.deckle.testing.Local;
import org.deckle.testing.ScriptedServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectorTest {
    private static final Prompt HELLO = new Prompt(
            "",
            List.of(new Message.User("Hi")),
            List.of(new Prompt.Tool("find_text", "", JsonNodeFactory.instance.objectNode())));

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            openai    | 0    | /v1/models     | {'data':[{'id':'x','max_model_len':1},{'id':'m','max_model_len':9000}]} | 9000
            openai    | 0    | /v1/models     | {'data':[{'id':'m','context_length':200000}]} | 200000
            openai    | 5000 | /v1/models     | {'data':[{'id':'m','max_context_length':9000}]} | 5000
            openai    | 9999 | /v1/models     | {'data':[{'id':'file.gguf','meta':{'n_ctx':9000}}]} | 9000
            anthropic | 0    | /v1/models     | {'data':[{'id':'m','max_input_tokens':9000}]} | 9000
            openai    | 0    | /props         | {'default_generation_settings':{'n_ctx':9000}} | 9000
            openai    | 0    | /api/v1/models | {'models':[{'key':'m','max_context_length':99999,'loaded_instances':[{'config':{'context_length':9000}}]}]} | 9000
            openai    | 0    | /api/ps        | {'models':[]} | 4096
            openai    | 0    | /other         | {} | 16384
            ollama    | 0    | /api/show      | {'model_info':{'general.architecture':'a','a.context_length':131072}} | 16384
            ollama    | 0    | /api/show      | {'model_info':{'general.architecture':'a','a.context_length':8192}} | 8192
            """)
    void theWindowIsAskedOfTheServer(String protocol, int set, String path, String json, int window) {
        server.tells(path, json.replace('\'', '"'));

        assertThat(connect("protocol", protocol, "url", server.url(), "context_window", set)
                        .forChat()
                        .window())
                .isEqualTo(window);
    }

    @Test
    void ollamaIsGivenTheWindowAndToldNotToCut() {
        server.script(status(200, "{\"message\":{\"content\":\"Hi\"},\"done\":true}"));

        assertThat(ask(connect("protocol", "ollama", "url", server.url(), "context_window", 5000)))
                .isEqualTo("Hi");
        assertThat(server.lastRequest().body().toString()).contains("\"num_ctx\":5000", "\"truncate\":false");
    }

    @Test
    void aServerThatWouldDropTheToolsIsNeverSentThem() {
        server.tells("/props", "{\"chat_template_caps\":{\"supports_tools\":false}}");
        server.script(say("Hi"));

        ask(connect("url", server.url()));
        assertThat(server.lastRequest().body().has("tools")).isFalse();
        assertThat(server.lastRequest().messages().get(0).toString()).contains("<tool_call>", "find_text");
    }

    @Test
    void aSelfSignedCertificateIsNamedAndOnlyThatOneCanBeTrusted() {
        try (var secure = ScriptedServer.selfSigned("Study");
                var impostor = ScriptedServer.selfSigned("Study")) {
            secure.otherwise(say("Hi"));
            String refusal = ask(connect("url", secure.url()));
            assertThat(refusal).contains("self-signed", "CN=Study", "Test Connection");
            String fingerprint = refusal.replaceFirst(".*fingerprint ([0-9A-F:]+).*", "$1");

            assertThat(ask(connect("url", secure.url(), "certificate", fingerprint)))
                    .isEqualTo("Hi");
            assertThat(ask(connect("url", impostor.url(), "certificate", fingerprint)))
                    .contains("self-signed");
            assertThat(ask(connect("url", secure.url()))).contains("self-signed");
            assertThat(impostor.requests()).isEmpty();
        }
    }

    @Test
    void aKeyComesFromTheNamedVariable() {
        server.script(say("Hi"));

        ask(connect("url", server.url(), "key_variable", "$HOME"));
        assertThat(server.lastRequest().headers().getFirst("Authorization"))
                .isEqualTo("Bearer " + System.getenv("HOME"));
    }

    @Test
    void discoveryPutsServersWithModelsFirstAndAsksNoOtherComputer() {
        try (var empty = new ScriptedServer();
                var webPage = new ScriptedServer()) {
            empty.tells("/api/version", "{\"version\":\"1\"}").tells("/api/tags", "{\"models\":null}");
            server.tells("/v1/models", "{\"data\":[{\"id\":\"text-embed\"},{\"id\":\"b\"},{\"id\":\"A\"}]}");

            assertThat(Discovery.at(List.of(empty.url(), "http://elsewhere.invalid", webPage.url(), server.url())))
                    .extracting(found -> found.connection().protocol(), Discovery.Found::models)
                    .containsExactly(tuple(Protocol.OPENAI, List.of("A", "b")), tuple(Protocol.OLLAMA, List.of()));
        }
    }

    private static ConnectedModel connect(Object... settings) {
        return new Connector(Local.HOST).connect(Local.settings(settings), "", notice -> {}, new Cancellation());
    }

    private static String ask(ConnectedModel link) {
        try {
            return link.model()
                    .answer(HELLO, delta -> {}, new Cancellation())
                    .usable()
                    .text();
        } catch (ModelException e) {
            return e.getMessage();
        }
    }
}
