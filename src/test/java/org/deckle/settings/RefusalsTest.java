package org.deckle.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.finish;
import static org.deckle.testing.ScriptedServer.raw;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.ScriptedServer.toolCall;
import static org.deckle.testing.ScriptedTools.READ;

import java.util.List;
import org.deckle.agent.Reply;
import org.deckle.llm.api.Cancellation;
import org.deckle.testing.ScriptedServer.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest extends Served {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            responses | {'type':'response.failed','response':{'error':{'code':'rate_limit_exceeded','message':'Please try again in 4m30.5s.'}}} | 5
            responses | {'type':'error','error':{'type':'too_many_requests','message':'Please retry after 600 seconds.'}} | 10
            responses | {'type':'error','code':'rate_limit_exceeded','message':'Slow','headers':{'retry-after-ms':'180000'}} | 3
            anthropic | {'type':'error','error':{'type':'rate_limit_error','message':'Try again in 1 hour'}} | 60
            openai    | {'error':{'code':429,'message':'Busy','metadata':{'retry_after_seconds':240}}} | 4
            """)
    void aRateLimitInsideAStreamHasItsWait(String protocol, String event, int minutes) {
        server.script(raw("data: " + json(event) + "\n\n"));

        Reply reply = chat("protocol", protocol, "retries", 3);
        assertThat(reply.code()).isEqualTo("rate_limited");
        assertThat(reply.notice()).contains("a wait of " + minutes + " minutes");
    }

    @Test
    void aShortWaitInsideAStreamIsTaken() {
        server.script(raw(json("data: {'error':{'message':'Rate limit reached. Try again in 20ms.'}}\n\n")), hi());

        assertThat(chat("retries", 1).text()).isEqualTo("Hi");
        assertThat(notices).singleElement().asString().contains("Trying again");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            429 | {'error':{'message':'Request too large for m on tokens per min (TPM): Limit 30000, Requested 45000.','code':'rate_limit_exceeded'}} | too_long | waiting does not help
            400 | {'type':'error','error':{'type':'invalid_request_error','message':'Your credit balance is too low to access the Anthropic API.'}} | no_credit | credit and spending
            400 | {'error':{'message':'Provider returned error','metadata':{'raw':'{`error`:{`message`:`prompt is too long`}}'}}} | too_long | Provider returned error: prompt is too long
            400 | {'error':{'message':'Provider returned error','metadata':{'raw':'Bad turn order'}}} | bad_request | Bad turn order
            """)
    void whatNoWaitCuresIsNamedAndNotRetried(int status, String body, String code, String words) {
        server.otherwise(status(status, json(body)));

        Reply reply = chat("retries", 3);
        assertThat(reply.code()).isEqualTo(code);
        assertThat(reply.notice()).contains(words);
        assertThat(server.requests()).hasSize(1);
    }

    @Test
    void encryptedReasoningIsAskedOnlyOfModelsThatTakeIt() {
        server.otherwise(computed(request -> request.body().has("include")
                        && !request.body().path("model").asText().equals("o3")
                ? status(
                        400,
                        json(
                                "{'error':{'message':'Encrypted content is not supported with this model.','param':'include'}}"))
                : hi()));

        assertThat(chat("protocol", "responses", "model", "o3").text()).isEqualTo("Hi");
        assertThat(sent().has("include")).isTrue();
        assertThat(chat("protocol", "responses", "model", "gpt-4.1-mini").text())
                .isEqualTo("Hi");
        assertThat(server.requests()).hasSize(2);
        assertThat(chat("protocol", "responses", "model", "our-deployment").text())
                .isEqualTo("Hi");
        assertThat(chat("protocol", "responses", "model", "our-deployment").text())
                .isEqualTo("Hi");
        assertThat(server.requests()).as("refused once").hasSize(5);
    }

    @Test
    void mistralGetsAnotherServersCallsUnderIdsThatItTakes() {
        server.script(
                toolCall(0, "find_text", "{}")
                        .then(toolCall(1, "find_text", "{}"))
                        .then(finish("tool_calls")),
                hi(),
                hi());
        tools.answer(READ).answer(READ);
        chat();
        chat("url", "http://api.mistral.ai/v1");

        List<String> ids = sent().findValuesAsText("id");
        assertThat(ids).hasSize(2).doesNotHaveDuplicates().allMatch(id -> id.matches("[a-zA-Z0-9]{9}"));
        assertThat(sent().findValuesAsText("tool_call_id")).isEqualTo(ids);
        assertThat(sent().has("stream_options")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            openai    | data: {'choices':[{'delta':{'content':'#'}}]}~ | 1,000,000
            openai    | data: {'choices':[{'delta':{'reasoning_details':[{'type':'reasoning.text','text':'#'}]}}]}~ | 1,000,000
            openai    | data: {'choices':[{'delta':{'tool_calls':[{'function':{'arguments':'#'}}]}}]}~ | 1,000,000
            ollama    | {'message':{'thinking':'#'}}~ | 1,000,000
            anthropic | data: {'type':'content_block_delta','index':0,'delta':{'partial_json':'#'}}~ | 1,000,000
            responses | data: {'type':'response.output_item.done','item':{'type':'reasoning','encrypted_content':'#'}}~ | 1,000,000
            openai    | data: # | 8,000,000
            openai    | <p>#</p>~ | 8,000,000
            openai    | : #~ | 100,000,000
            """)
    void aStreamWithoutEndStopsAtALimit(String protocol, String piece, String limit) {
        server.script(endless(raw(json(piece).replace("#", "x".repeat(10_000)).replace('~', '\n'))));

        Reply reply = chat("protocol", protocol, "retries", 3);
        assertThat(reply.code()).isEqualTo("bad_response");
        assertThat(reply.notice()).contains("more than " + limit + " characters");
    }

    @Test
    void soDoAListAndAnError() {
        Step more = endless(raw("word\n".repeat(2000)));
        server.tells("/v1/models", more).script(status(400, "No. ").then(more));

        assertThatThrownBy(() -> connector.models(settings(), new Cancellation()))
                .hasMessageContaining("more than 8,000,000");
        assertThat(chat().notice()).contains("answered 400", "No. word").hasSizeLessThan(1000);
    }

    /** Until the client hangs up. */
    private static Step endless(Step piece) {
        return (request, exchange) -> {
            while (true) {
                piece.play(request, exchange);
            }
        };
    }
}
