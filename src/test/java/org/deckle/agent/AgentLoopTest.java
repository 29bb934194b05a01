package org.deckle.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.deltas;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedServer.finish;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.ScriptedServer.toolCall;
import static org.deckle.testing.ScriptedTools.EDITED;
import static org.deckle.testing.ScriptedTools.READ;
import static org.deckle.testing.ScriptedTools.REFUSED;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import org.deckle.llm.api.Cancellation;
import org.deckle.testing.Local;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Request;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.testing.ScriptedTools;
import org.deckle.text.Phrase;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AgentLoopTest {
    private static final Step EDIT = call("apply_markdown", "{}");
    private static final Step TWO_EDITS = toolCall(0, "apply_markdown", "{}").then(toolCall(1, "apply_markdown", "{}"));

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final ScriptedTools tools = new ScriptedTools();
    private final AgentLoop conversation = new AgentLoop(tools);
    private final List<Event> events = new ArrayList<>();

    @Test
    void runsToolsUntilTheModelHasFinished() {
        server.script(call("find_text", "{\"search\":\"a\"}"), EDIT, say("Do", "ne."));
        tools.answer(READ).answer(EDITED);

        assertThat(send()).isEqualTo(new Reply("Done.", 3, 1, "", Optional.empty(), false, ""));
        assertThat(tools.calls()).containsExactly("begin", "find_text {\"search\":\"a\"}", "apply_markdown {}");
        assertThat(events)
                .map(event -> event.getClass().getSimpleName())
                .containsExactly(
                        "RoundStarted",
                        "ToolStarted",
                        "ToolFinished",
                        "RoundStarted",
                        "ToolStarted",
                        "ToolFinished",
                        "RoundStarted",
                        "Text",
                        "Text");
        assertThat(server.lastRequest().lastResult().path("replacements").asInt())
                .isEqualTo(1);
    }

    @Test
    void theSituationTravelsWithTheMessageAndTheStartOfThePromptNeverChanges() {
        server.script(say("Hello."));
        send();
        Request first = server.lastRequest();

        assertThat(first.lastContent()).contains("Outline: Summary").endsWith("Do it");
        assertThat(first.messages().get(0).path("content").asText())
                .startsWith("You are Deckle")
                .doesNotContain("Outline: Summary");
        assertThat(nextRequest().messages().subList(0, 2)).isEqualTo(first.messages());
    }

    @Test
    void theRoundLimitSaysWhatWasAndWasNotDone() {
        server.otherwise(EDIT);
        tools.answer(EDITED).answer(EDITED).answer(REFUSED);

        Reply reply = send(3, events::add, new Cancellation());

        assertThat(reply.code()).isEqualTo("round_limit");
        assertThat(reply.notice()).contains("limit of 3 rounds", "2 edits were made", "read-only");
        assertThat(server.requests()).hasSize(3);
        assertThat(nextRequest().roles()).endsWith("tool", "assistant", "user");
    }

    @Test
    void stopBetweenTwoCallsSkipsTheSecondAndStillAnswersIt() {
        server.script(TWO_EDITS.then(finish("tool_calls")));
        tools.answer(EDITED);
        Cancellation stop = new Cancellation();

        Reply reply = send(
                12,
                event -> {
                    if (event instanceof Event.ToolFinished) {
                        stop.cancel();
                    }
                },
                stop);

        assertThat(reply)
                .isEqualTo(new Reply(
                        "",
                        1,
                        1,
                        "stopped",
                        Optional.of(Phrase.of("failure.stopped")),
                        false,
                        "Stopped. 1 edit was made; Undo takes it back."));
        Request next = nextRequest();
        assertThat(next.roles()).containsExactly("system", "user", "assistant", "tool", "tool", "assistant", "user");
        assertThat(next.messages().get(4).path("content").asText()).contains("stopped");
    }

    @Test
    void callsInAnAnswerThatWasCutOffOrDroppedNeverRun() {
        server.script(TWO_EDITS.then(finish("length")), TWO_EDITS.then(drop()));

        assertThat(send().code()).isEqualTo("cut_off");
        assertThat(send().code()).isEqualTo("dropped");
        assertThat(tools.calls()).containsOnly("begin");
        assertThat(nextRequest().roles()).containsExactly("system", "user");
    }

    @Test
    void aFailureAfterAnEditOwnsUpToTheEdit() {
        server.script(EDIT, status(500, "{\"error\":\"Crashed\"}"));
        tools.answer(EDITED);

        assertThat(send().notice()).contains("Crashed", "1 edit was made");
        assertThat(nextRequest().roles()).endsWith("tool", "assistant", "user");
    }

    @Test
    void aMalformedCallReachesTheToolsButNotTheServer() {
        server.script(call("apply markdown!", "{\"markdown\": \"a"), say("Sorry."));
        tools.answer(REFUSED);
        send();

        assertThat(tools.calls()).contains("apply markdown! {\"markdown\": \"a");
        assertThat(nextRequest().messages().get(2).at("/tool_calls/0/function"))
                .hasToString("{\"name\":\"unknown\",\"arguments\":\"{}\"}");
    }

    @Test
    void aClaimOfSuccessAfterARefusalIsContradictedUnlessARetryWorked() {
        server.script(EDIT, call("find_text", "{}"), say("Done!"), EDIT, EDIT, say("Done!"));
        tools.answer(REFUSED).answer(READ).answer(REFUSED).answer(EDITED);

        assertThat(send().notice()).contains("The document is unchanged", "read-only");
        assertThat(send().notice()).isEmpty();
    }

    @Test
    void oneEditDoesNotHideTheRefusalOfAnotherSentWithIt() {
        server.script(TWO_EDITS.then(finish("tool_calls")), say("Both done!"));
        tools.answer(REFUSED).answer(EDITED);

        assertThat(send().notice()).contains("1 edit was made", "read-only");
    }

    @Test
    void silenceIsAFailureUnlessItFollowsAnEdit() {
        server.script(say(" "), deltas("{\"reasoning\":\"hmm\"}").then(finish("stop")), EDIT, say());
        tools.answer(EDITED);

        assertThat(send().code()).isEqualTo("empty_answer");
        assertThat(send().notice()).contains("reasoned but gave no answer");
        Reply afterEdit = send();
        assertThat(afterEdit.failed()).isFalse();
        assertThat(afterEdit.notice()).contains("1 edit was made");
        assertThat(nextRequest().roles()).endsWith("tool", "assistant", "user");
    }

    @Test
    void aToolThatThrowsLeavesAHistoryThatCanGoOn() {
        server.script(TWO_EDITS.then(finish("tool_calls")));

        assertThatThrownBy(this::send).isInstanceOf(NoSuchElementException.class);
        assertThat(nextRequest().roles()).endsWith("tool", "tool", "assistant", "user");
    }

    /** Sends another message, and checks that the request answers every call in its history, in order. */
    private Request nextRequest() {
        server.script(say("Fine."));
        assertThat(send().text()).isEqualTo("Fine.");
        JsonNode messages = server.lastRequest().body().path("messages");
        assertThat(messages.findValuesAsText("tool_call_id")).isEqualTo(messages.findValuesAsText("id"));
        return server.lastRequest();
    }

    private Reply send() {
        return send(12, events::add, new Cancellation());
    }

    private Reply send(int maxRounds, Consumer<Event> listener, Cancellation stop) {
        return conversation.send(
                "Do it", Local.model(server.url(), "m", ""), new Limits(maxRounds, 100_000), listener, stop);
    }
}
