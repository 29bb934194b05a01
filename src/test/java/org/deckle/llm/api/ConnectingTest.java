package org.deckle.llm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.deckle.testing.ScriptedServer.redirect;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.ScriptedServer.text;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.deckle.testing.Local;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Pause;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ConnectingTest {
    private static final String KEY = "sk-test-0123456789";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final Cancellation stop = new Cancellation();
    private final CompletableFuture<Delta> firstDelta = new CompletableFuture<>();

    @Test
    void theRequestHoldsOnlyWhatEveryServerTakes() throws ModelException {
        server.script(say("Hyvää ", "päivää 🌉"));

        assertThat(ask(" 127.0.0.1:" + server.port() + "/ ", " Bearer " + KEY + "\n"))
                .isEqualTo("Hyvää päivää 🌉");
        assertThat(server.lastRequest().path()).isEqualTo("/v1/chat/completions");
        assertThat(server.lastRequest().headers().get("Authorization")).containsExactly("Bearer " + KEY);
        assertThat(server.lastRequest().body().fieldNames())
                .toIterable()
                .containsExactly("model", "stream", "messages");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            401 | {"error":{"message":"Wrong key sk-test-0123456789"}} | unauthorized | “Wrong key [key]”. Check the API key
            400 | [{"error":{"message":"API key not valid"}}] | unauthorized | “API key not valid”
            404 | {"error":"model 'm' not found"} | unknown_model | not found”. Check the model’s name
            404 | 404 page not found | not_found | page not found”. Check the address
            400 | {"error":"m does not support tools"} | no_tool_support | commands under
            500 | {"error":{"type":"exceed_context_size_error","message":"Big"}} | too_long | context window
            422 | {"message":{"detail":[{"msg":"Extra inputs"}]}} | bad_request | “Extra inputs”
            429 | {"error":{"message":"Slow down"}} | rate_limited | wait
            429 | {"error":{"message":"Empty","code":"insufficient_quota"}} | no_credit | credit
            502 | <html><body>Bad gateway</body></html> | server_error | answered 502. Try again
            """)
    void aRefusalShowsTheServersWordsAndTheCure(int status, String body, String code, String words) {
        server.script(status(status, body));

        ModelException failure = failure(server.url());

        assertThat(failure.code().key()).isEqualTo(code);
        assertThat(failure).hasMessageContaining(words).hasMessageNotContaining(KEY);
    }

    @Test
    void aRefusedConnectionNamesTheServer() {
        String url = server.url();
        String place = "127.0.0.1:" + server.port();
        server.close();

        assertThat(failure(url)).hasMessageContainingAll(place, "Start the model server");
    }

    @Test
    void aKeyThatCannotBeSentIsRefusedWithoutShowingIt() {
        assertThatThrownBy(() -> ask(server.url(), "sk-…secret"))
                .hasMessageContaining("Paste it again")
                .hasMessageNotContaining("secret");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void aRedirectIsFollowedAndTheKeyStaysWithItsServer() throws ModelException {
        try (ScriptedServer other = new ScriptedServer()) {
            server.script(redirect(307, "/moved"), redirect(307, other.url()));
            other.script(say("Here"));

            assertThat(ask(server.url(), KEY)).isEqualTo("Here");
            assertThat(server.lastRequest().headers()).containsKey("Authorization");
            assertThat(other.lastRequest().headers()).doesNotContainKey("Authorization");
            assertThat(other.lastRequest().lastContent()).isEqualTo("Hi");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stopEndsARequestThatTheServerIsStillHolding(boolean midStream) throws Exception {
        Pause never = new Pause();
        server.script(midStream ? text("Hel").then(never) : never);
        CompletableFuture<ModelException> outcome = CompletableFuture.supplyAsync(() -> failure(server.url()));
        never.awaitReached();
        if (midStream) {
            assertThat(firstDelta.get()).isEqualTo(new Delta.Text("Hel"));
        }

        stop.cancel();

        assertThat(outcome.get().code()).isEqualTo(ErrorCode.STOPPED);
    }

    private ModelException failure(String url) {
        return catchThrowableOfType(ModelException.class, () -> ask(url, KEY));
    }

    private String ask(String url, String key) throws ModelException {
        return Local.model(url, "m", key)
                .answer(new Prompt("", List.of(new Message.User("Hi")), List.of()), firstDelta::complete, stop)
                .usable()
                .text();
    }
}
