package org.deckle.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.deltas;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedServer.finish;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.text;
import static org.deckle.testing.ScriptedTools.EDITED;
import static org.deckle.testing.ScriptedTools.REFUSED;

import java.util.Map;
import java.util.stream.Stream;
import org.deckle.llm.Cancellation;
import org.deckle.llm.ChatModel;
import org.deckle.llm.Connection;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.deckle.testing.ScriptedTools;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CommandRunnerTest {
    private static final Command TO_GERMAN = new Command.Translate("German");

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final ScriptedTools tools = new ScriptedTools();
    private final Cancellation stop = new Cancellation();

    static Stream<Step> waysToSayHallo() {
        return Stream.of(say("Hallo\n"), say("<thi", "nk>hmm</think>Hallo"), say("```markdown\nHallo\n```"));
    }

    @ParameterizedTest
    @MethodSource("waysToSayHallo")
    void writesOnlyTheAnswerOverTheRangeThatWasReadKeepingItsEdgeSpaces(Step answer) {
        server.script(answer);
        tools.answer(passage("Hello ")).answer(EDITED);

        assertThat(run(TO_GERMAN)).isInstanceOf(Outcome.Applied.class);
        assertThat(tools.calls())
                .containsExactly(
                        "begin",
                        "passage section/Summary",
                        "apply_markdown {\"target\":\"range\",\"markdown\":\"Hallo \",\"start\":4,\"end\":10,\"revision\":7}");
        assertThat(server.lastRequest().messages().get(0).toString()).contains("into German");
        assertThat(server.lastRequest().lastContent()).isEqualTo("Hello");
        assertThat(server.lastRequest().body().has("tools")).isFalse();
    }

    static Stream<Arguments> unusableAnswers() {
        return Stream.of(
                Arguments.of(say(), "empty_answer"),
                Arguments.of(say("```\n```"), "empty_answer"),
                Arguments.of(say("<think>Hallo"), "empty_answer"),
                Arguments.of(deltas("{\"reasoning_content\":\"Hallo\"}").then(finish("stop")), "empty_answer"),
                Arguments.of(text("Hal").then(finish("length")), "cut_off"),
                Arguments.of(text("Hal").then(finish("content_filter")), "filtered"),
                Arguments.of(text("Hal").then(drop()), "dropped"));
    }

    @ParameterizedTest
    @MethodSource("unusableAnswers")
    void neverWritesAnAnswerThatIsNotWhole(Step answer, String code) {
        server.script(answer);
        tools.answer(passage("Hello"));

        assertFailsUnwritten(TO_GERMAN, code);
    }

    @Test
    void neverWritesAfterStop() {
        server.script(computed(request -> {
            stop.cancel();
            return say("Hallo");
        }));
        tools.answer(passage("Hello"));

        assertFailsUnwritten(TO_GERMAN, "stopped");
    }

    @Test
    void asksNothingOfTheModelWithoutAnInstructionOrAText() {
        tools.answer(passage("\n")).answer(REFUSED);

        assertFailsUnwritten(new Command.Translate(" "), "bad_arguments");
        assertFailsUnwritten(new Command.Rewrite(""), "bad_arguments");
        assertFailsUnwritten(TO_GERMAN, "empty_passage");
        assertFailsUnwritten(TO_GERMAN, "read_only");
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void aRefusedWriteIsAFailure() {
        server.script(say("Hi"));
        tools.answer(passage("Hello")).answer(REFUSED);

        assertThat(run(new Command.Rewrite("Shorten it")))
                .isInstanceOfSatisfying(
                        Outcome.Refused.class,
                        refused -> assertThat(refused.result().json())
                                .contains("read_only", "The document is read-only."));
    }

    private void assertFailsUnwritten(Command command, String code) {
        Outcome outcome = run(command);
        assertThat(
                        outcome instanceof Outcome.Refused refused
                                ? refused.result().code()
                                : ((Outcome.Failed) outcome).code())
                .isEqualTo(code);
        assertThat(tools.calls()).noneMatch(call -> call.startsWith("apply_markdown"));
    }

    private Outcome run(Command command) {
        return new CommandRunner(tools, ChatModel.at(new Connection(server.url(), "m", "")))
                .run(command, "section", "Summary", stop);
    }

    private static Map<String, ?> passage(String markdown) {
        return Map.of("status", "ok", "markdown", markdown, "start", 4, "end", 10, "revision", 7);
    }
}
