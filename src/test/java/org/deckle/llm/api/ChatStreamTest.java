package org.deckle.llm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.deckle.testing.ScriptedServer.deltas;
import static org.deckle.testing.ScriptedServer.drop;
import static org.deckle.testing.ScriptedServer.finish;
import static org.deckle.testing.ScriptedServer.raw;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;
import static org.deckle.testing.ScriptedServer.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.llm.stream.ThinkTags;
import org.deckle.testing.Local;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON is written here with single quotes, and with ` for a quote inside a string. */
class ChatStreamTest {
    private static final List<Prompt.Tool> TOOLS =
            List.of(new Prompt.Tool("find", "", Json.object()), new Prompt.Tool("read", "", Json.object()));
    private static final String HELLO = "{'choices':[{'delta':{'content':'Hello'}}]}";
    private static final String STOP = "{'choices':[{'delta':{},'finish_reason':'stop'}]}";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final List<Delta> progress = new ArrayList<>();

    static Stream<Arguments> twoCalls() {
        String find = "'function':{'name':'find','arguments':'{`a`:1}'}";
        String read = "'function':{'name':'read','arguments':'{}'}";
        String opening = "{'index':0,'id':'x','function':{'name':'find','arguments':'{`a`'}}";
        String second = "{'index':1,'id':'y'," + read + "}";
        return Stream.of(
                calls("no index", "{'id':'x'," + find + "}", "{'id':'y'," + read + "}"),
                calls("index always 0", "{'index':0,'id':'x'," + find + "}", "{'index':0,'id':'y'," + read + "}"),
                calls("empty ids and no index", "{'id':''," + find + "}", "{'id':''," + read + "}"),
                calls("one id for both", "{'index':0,'id':'y'," + find + "}", second),
                calls("interleaved", opening, second, "{'index':0,'function':{'arguments':':1}'}}"),
                calls("id changes", opening, "{'index':0,'id':'z','function':{'arguments':':1}'}}", second),
                calls(
                        "id and name repeated",
                        opening,
                        "{'index':0,'id':'x','function':{'name':'find','arguments':':1}'}}",
                        second),
                calls(
                        "name split",
                        "{'index':0,'id':'x','function':{'name':'fi'}}",
                        "{'index':0,'function':{'name':'nd','arguments':'{`a`:1}'}}",
                        second),
                calls(
                        "arguments an object, or empty",
                        "{'index':0,'id':'x','function':{'name':'find','arguments':{'a':1}}}",
                        "{'index':1,'id':'y','function':{'name':'read','arguments':''}}"));
    }

    private static Arguments calls(String name, String... fragments) {
        return Arguments.argumentSet(
                name,
                deltas(Arrays.stream(fragments)
                        .map(fragment -> json("{'tool_calls':[" + fragment + "]}"))
                        .toArray(String[]::new)));
    }

    @ParameterizedTest
    @MethodSource("twoCalls")
    void fragmentsAreJoinedIntoCalls(Step fragments) throws ModelException {
        List<ToolCall> calls = answerTo(fragments.then(finish("stop"))).usable().calls();

        assertThat(calls).map(call -> call.name() + call.arguments()).containsExactly("find{\"a\":1}", "read{}");
        assertThat(calls).map(ToolCall::id).doesNotHaveDuplicates().allMatch(id -> id.matches("[xy]|[a-z0-9]{9}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "data:" + HELLO + "\r\n\r\ndata:" + STOP + "\r\n\r\n",
                "data: " + HELLO + "\ndata: " + STOP + "\ndata: [DONE]",
                ": waiting\n\ndata: {'choices':[]}\n\ndata: {'choices':[{}],'error':null}\n\ndata: " + HELLO
                        + "\n\ndata: " + STOP + "\n\ndata: {'choices':[],'usage':{}}\n\ndata: [DONE]\n\n",
                "data: {'choices':\ndata: [{'delta':{'content':'Hello'}}]}\n\ndata: [DONE]\n\n",
                "{'choices':[{'message':{'content':'Hello'},\n'finish_reason':'stop'}]}",
                "data: {'choices':[{'delta':{'content':[{'type':'thinking','thinking':[{'type':'text','text':'hmm'}]},"
                        + "{'type':'text','text':'Hello'}]}}]}\n\ndata: " + STOP + "\n\n"
            })
    void everyFramingGivesTheSameText(String stream) throws ModelException {
        assertThat(answerTo(raw(json(stream))).usable().text()).isEqualTo("Hello");
        assertThat(shown()).isEqualTo("Hello");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "data: {'error':{'message':'Out of memory'}}\n\n",
                "event: error\ndata: {'message':'Out of memory'}\n\n",
                "error: {'message':'Out of memory'}\n\n",
                "data: {'x_groq':{'error':'Out of memory'}}\n\n",
                "data: {'choices':[{'error':{'message':'Out of memory'},'finish_reason':'error'}]}\n\n"
            })
    void anErrorUnderStatus200IsShown(String error) {
        assertThatThrownBy(() -> answerTo(text("Hel").then(raw(json(error))).then(finish("stop"))))
                .hasMessageContaining("“Out of memory”");
    }

    @Test
    void anAnswerThatDidNotArriveWholeIsAFailure() {
        assertThatThrownBy(() -> answerTo(text("Hel"))).hasMessageContaining("dropped");
        assertThatThrownBy(() -> answerTo(text("Hel").then(drop()))).hasMessageContaining("dropped");
        assertThatThrownBy(() -> answerTo(raw("data: {\"choi\n\n").then(say("lo"))))
                .hasMessageContaining("dropped");
        assertThatThrownBy(() -> answerTo(text("Hel").then(finish("error")))).hasMessageContaining("an error");
        assertThatThrownBy(() -> answerTo(status(200, "<html>Hi</html>"))).hasMessageContaining("web page");
    }

    @Test
    void aConnectionThatBreaksAfterTheFinishLosesNothing() throws ModelException {
        Step step = text("Hello").then(raw(json("data: " + STOP + "\n\n"))).then(drop());
        assertThat(answerTo(step).usable().text()).isEqualTo("Hello");
    }

    static Stream<Arguments> inlineReasoning() {
        return Stream.of(
                Arguments.of("<think>hmm</think>Hallo", "Hallo"),
                Arguments.of("\n<think>\na < b\n</think>\n\nHallo <s1>du</s1> <", "Hallo <s1>du</s1> <"),
                Arguments.of("no opening tag</think>\nHallo", "Hallo"),
                Arguments.of("</think>Hallo", "Hallo"),
                Arguments.of("<think>no closing tag</thi", ""),
                Arguments.of("<th", "<th"),
                Arguments.of("Write \\</think> or `</think>`", "Write \\</think> or `</think>`"),
                Arguments.of("Use <think>a</think>.", "Use <think>a</think>."));
    }

    @ParameterizedTest
    @MethodSource("inlineReasoning")
    void inlineReasoningIsLeftOutWhereverTheStreamIsSplit(String content, String expected) {
        for (int size = 1; size <= content.length(); size++) {
            progress.clear();
            ThinkTags tags = new ThinkTags(progress::add);
            for (int at = 0; at < content.length(); at += size) {
                tags.accept(content.substring(at, Math.min(content.length(), at + size)));
            }
            assertThat(tags.finish()).isEqualTo(expected);
            assertThat(shown()).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<tool_call>\n{'name':'find','arguments':{'a':'$1'}}\n</tool_call>",
                "<tool_call>{'name':'find','arguments':{'a':'$1'}}",
                "[TOOL_REQUEST]{'name':'find','arguments':{'a':'$1'}}[END_TOOL_REQUEST]",
                "<tool_call>\n<function=find>\n<parameter=a>\n$1\n</parameter>\n</function>\n</tool_call>",
                "<function=find><parameter=a>$1</parameter></function>",
                "<function=find>{'a':'$1'}</function>",
                "[TOOL_CALLS][{'name':'find','arguments':{'a':'$1'}}]",
                "<tool_call>{'name':'find','parameters':{'a':'$1'}}</tool_call>\n<tool_response>{}</tool_response> Done!"
            })
    void aCallSentAsTextIsACall(String call) throws ModelException {
        Message.Assistant said = answerTo(say("Looking.\n", json(call))).usable();

        assertThat(said.calls()).map(c -> c.name() + c.arguments()).containsExactly("find{\"a\":\"$1\"}");
        assertThat(shown()).isEqualTo(said.text()).isEqualTo("Looking.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<function=other></function>",
                "It says <function=find></function>",
                "```\n<function=find></function>\n```"
            })
    void aQuotedCallOrOneToAnotherToolStaysText(String text) throws ModelException {
        Message.Assistant said = answerTo(say(text)).usable();

        assertThat(said.calls()).isEmpty();
        assertThat(said.text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'name':'find','parameters':{}}",
                "~~~json\n{'name':'find','arguments':{}}\n~~~",
                "<tool_call>{'name':'find','arguments':{'a</tool_call>"
            })
    void anAnswerThatIsNothingButACallIsOneEvenIfItIsBroken(String text) throws ModelException {
        assertThat(answerTo(say(json(text).replace('~', '`'))).usable().calls())
                .map(ToolCall::name)
                .containsExactly("find");
    }

    @Test
    void reasoningAndSignaturesGoBackOnlyToTheirOwnServerAndModel() throws ModelException {
        Message.Assistant said = answerTo(deltas(
                                json(
                                        "{'reasoning_content':'a','reasoning_details':[{'type':'reasoning.text','text':'a'}]}"),
                                json(
                                        "{'reasoning_content':'b','reasoning_details':[{'type':'reasoning.text','text':'b','signature':'S'}]}"),
                                json("{'tool_calls':[{'id':'x','function':{'name':'find'}}]}"),
                                json("{'tool_calls':[{'extra_content':{'google':'G'}}]}"))
                        .then(finish("tool_calls")))
                .usable();
        List<Message> history = List.of(said, new Message.Assistant("Stopped."));

        ask("model", history, say("ok"));
        JsonNode echoed = server.lastRequest().messages().get(1);
        assertThat(echoed.path("reasoning_content").asText()).isEqualTo("ab");
        assertThat(echoed.path("reasoning_details"))
                .hasToString(json("[{'type':'reasoning.text','text':'ab','signature':'S'}]"));
        assertThat(echoed.at("/tool_calls/0/extra_content/google").asText()).isEqualTo("G");
        assertThat(server.lastRequest().messages().get(2).get("reasoning_content"))
                .hasToString("\"\"");

        ask("another", history, say("ok"));
        assertThat(server.lastRequest().body().toString()).doesNotContain("reasoning", "extra_content");
    }

    private Answer answerTo(Step step) throws ModelException {
        return ask("model", List.of(new Message.User("Hi")), step);
    }

    private Answer ask(String model, List<Message> history, Step step) throws ModelException {
        server.script(step);
        return Local.model(server.url(), model, "")
                .answer(new Prompt("Be brief.", history, TOOLS), progress::add, new Cancellation());
    }

    private String shown() {
        StringBuilder screen = new StringBuilder();
        for (Delta delta : progress) {
            if (delta instanceof Delta.Text text) {
                screen.append(text.text());
            } else if (delta instanceof Delta.TextWithdrawn) {
                screen.setLength(0);
            }
        }
        return screen.toString();
    }

    private static String json(String shorthand) {
        return shorthand.replace('\'', '"').replace("`", "\\\"");
    }
}
