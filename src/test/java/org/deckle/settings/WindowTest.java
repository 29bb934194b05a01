package org.deckle.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.deltas;
import static org.deckle.testing.ScriptedServer.raw;
import static org.deckle.testing.ScriptedServer.status;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowTest extends Served {
    private static final String HOSTED = "http://hosted.invalid/v1";

    @Test
    void aHostedModelHoldsAContract() {
        server.script(call("find_text", "{}"), hi());
        tools.answer(Map.of("status", "ok", "markdown", "clause ".repeat(15_000)));

        ConnectedModel link = connect("url", HOSTED);
        assertThat(chat(link).text()).isEqualTo("Hi");
        assertThat(server.lastRequest().lastContent()).hasSizeGreaterThan(105_000);
        assertThat(link.settings().resultBudget()).isGreaterThan(105_000);
        assertThat(connect("url", HOSTED, "protocol", "ollama").forChat().window())
                .isEqualTo(16_384);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | maximum context length is 8192 tokens
            400 | Your input exceeds the context window
            429 | Request too large on tokens per min (TPM): Limit 8000, Requested 45000
            """)
    void aGenerousWindowShrinksAndStaysSo(int status, String refusal) {
        server.script(call("find_text", "{}"));
        server.otherwise(
                computed(request -> request.body().toString().length() > 25_000 ? status(status, refusal) : hi()));
        tools.answer(Map.of("status", "ok", "markdown", "clause ".repeat(40_000)));

        assertThat(chat("url", HOSTED).text()).isEqualTo("Hi");
        assertThat(connect("url", HOSTED).forChat().window()).isLessThan(30_000);
    }

    @Test
    void anthropicsListIsReadToItsEndAndAnAliasIsResolved() throws ModelException {
        server.tells(
                        "/v1/models",
                        computed(
                                request -> status(
                                        200,
                                        json(
                                                request.path().contains("after_id=a")
                                                        ? "{'data':[{'id':'b','max_input_tokens':500000}],'has_more':false,'last_id':'b'}"
                                                        : "{'data':[{'id':'a','max_input_tokens':9000}],'has_more':true,'last_id':'a'}"))))
                .tells("/v1/models/latest", json("{'id':'a','max_input_tokens':9000}"));

        assertThat(connector.models(settings("protocol", "anthropic"), new Cancellation()))
                .containsExactly("a", "b");
        assertThat(connect("protocol", "anthropic", "model", "b").forChat().window())
                .isEqualTo(500_000);
        assertThat(connect("protocol", "anthropic", "model", "latest").forChat().window())
                .isEqualTo(9000);
    }

    @Test
    void lmStudioHasASmallWindowUntilTheModelIsLoaded() {
        String models = "{'models':[{'key':'m','max_context_length':99999,'loaded_instances':[#]}]}";
        server.tells("/api/v1/models", json(models.replace("#", ""))).script(raw(""));
        assertThat(connect("url", HOSTED).forChat().window()).isEqualTo(4096);
        assertThat(chat("url", HOSTED).code()).as("an empty 200").isEqualTo("too_long");

        server.tells("/api/v1/models", json(models.replace("#", "{'config':{'context_length':9000}}")));
        assertThat(connect("url", HOSTED).forChat().window()).isEqualTo(9000);
    }

    @Test
    void reasoningIsCountedAndTheOldestGoesFirst() {
        for (int round = 0; round < 10; round++) {
            server.script(deltas(json("{'reasoning_content':'thought" + round + " hm".repeat(2000) + "'}"))
                    .then(call("find_text", "{}")));
            tools.answer(Map.of("status", "ok", "markdown", "result" + round + " word".repeat(100)));
        }
        server.script(hi());

        assertThat(chat().text()).isEqualTo("Hi");
        assertThat(server.requests())
                .allMatch(request -> request.body().toString().length() < 3 * 16_384);
        assertThat(sent().toString())
                .contains("thought9", "thought8", "result0")
                .doesNotContain("thought0", "omitted");
        assertThat(sent().findValues("reasoning_content"))
                .as("DeepSeek wants the field")
                .hasSize(10);
    }

    @ParameterizedTest
    @CsvSource({"0,false", "15000,true"})
    void theServersCountCorrectsTheGuess(int counted, boolean shortened) {
        server.script(call("find_text", "{}"), hi("'usage':{'prompt_tokens':" + counted + "},"), hi());
        tools.answer(Map.of("status", "ok", "markdown", "word ".repeat(3000)));
        chat();
        chat();

        assertThat(sent().toString().contains("omitted")).isEqualTo(shortened);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            openai    | 'usage':{'prompt_tokens':700,'completion_tokens':7},
            ollama    | 'prompt_eval_count':700,'eval_count':7,
            anthropic | 'usage':{'input_tokens':100,'cache_read_input_tokens':400,'cache_creation_input_tokens':200,'output_tokens':7},
            responses | 'usage':{'input_tokens':700,'output_tokens':7},
            """)
    void theServersCountIsReported(String protocol, String usage) {
        server.script(hi(usage));
        var tokens = new AtomicInteger();

        chat(connect("protocol", protocol).counting(tokens::addAndGet));
        assertThat(tokens).hasValue(707);
    }
}
