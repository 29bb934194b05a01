package org.deckle.llm.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.deckle.testing.ScriptedServer.status;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.deckle.llm.Retrying;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.testing.Local;
import org.deckle.testing.ScriptedServer;
import org.deckle.text.Phrase;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class RetryingTest {
    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final Cancellation stop = new Cancellation();

    @ParameterizedTest
    // OkHttp itself repeats a 408 once.
    @CsvSource({
        "408,busy,6",
        "409,busy,3",
        "429,slow down,3",
        "500,oops,3",
        "529,overloaded,3",
        "400,no,1",
        "401,no,1",
        "402,pay,1",
        "429,insufficient_quota,1",
        "429,spend limit,1",
        "500,exceed_context_size_error,1",
        "500,tools param requires --jinja,1"
    })
    void onlyWhatMayPassIsTriedAgain(int status, String words, int requests) {
        server.otherwise(waitFor("0").then(status(status, words)));

        assertThatThrownBy(() -> ask(notice -> {})).hasMessageContaining(words);
        assertThat(server.requests()).hasSize(requests);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Retry-After    | 7                             |                                              | 7000
            retry-after-ms | 250.4                         |                                              | 250
            Retry-After    | Thu, 01 Jan 1970 00:00:30 GMT |                                              | 30000
            Retry-After    | soon                          | [{"error":{"details":[{"retryDelay":"1.5s"}]}}] | 1500
            """)
    void theWaitIsReadInEveryForm(String header, String value, String body, long millis) {
        assertThat(RetryAfter.of(
                        okhttp3.Headers.of(header, value), Objects.requireNonNullElse(body, ""), Instant.EPOCH))
                .contains(Duration.ofMillis(millis));
    }

    @Test
    void theServersWaitIsShownAndStopEndsIt() {
        server.script(waitFor("100").then(status(429, "Slow down")));
        List<String> notices = new ArrayList<>();

        assertThatThrownBy(() -> ask(notice -> {
                    notices.add(notice.inEnglish());
                    stop.cancel();
                }))
                .hasMessage("Stopped.");
        assertThat(notices).containsExactly("The server answered 429: “Slow down”. Trying again in 100 s (1 of 2).");
    }

    @Test
    void aVeryLongWaitIsLeftToTheUser() {
        server.script(waitFor("3600").then(status(429, "Slow down")));

        assertThatThrownBy(() -> ask(notice -> {})).hasMessageContaining("a wait of 60 minutes");
    }

    private static ScriptedServer.Step waitFor(String seconds) {
        return (request, exchange) -> exchange.getResponseHeaders().set("Retry-After", seconds);
    }

    private void ask(Consumer<Phrase> notices) throws ModelException {
        new Retrying(Local.model(server.url(), "m", ""), 2, notices)
                .answer(new Prompt("", List.of(new Message.User("Hi")), List.of()), delta -> {}, stop);
    }
}
