package org.deckle.llm.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.api.ToolCall;

/** Finds tool calls that a server failed to recognise and passed on as text. */
public final class TextCalls {
    private static final Pattern CALL = Pattern.compile(
            "^[ \\t]*(?:(?:<tool_call>\\s*)?<function=([\\w-]+)>(.*?)</function>(?:\\s*</tool_call>)?"
                    + "|(?:<tool_call>|\\[TOOL_REQUEST]|\\[TOOL_CALLS])(.*?)(?:</tool_call>|\\[END_TOOL_REQUEST]|\\z))",
            Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern PARAMETER =
            Pattern.compile("<parameter=([\\w-]+)>\\n?(.*?)\\n?</parameter>", Pattern.DOTALL);
    private static final Pattern FENCE = Pattern.compile("^\\s*```", Pattern.MULTILINE);
    private static final Pattern ALL_FENCED = Pattern.compile("```\\w*\\s*(.*?)\\s*```", Pattern.DOTALL);
    private static final Pattern NAME = Pattern.compile("\"name\"\\s*:\\s*\"([\\w-]+)\"");
    private static final Pattern INVENTED_RESULT = Pattern.compile("^<tool_response>", Pattern.MULTILINE);

    private TextCalls() {}

    /**
     * A call counts only if no real one came, it names an offered tool, and it starts a line outside code or is all of
     * the answer: a quoted one is just text.
     */
    public static Answer recovered(Answer answer, Prompt prompt, Consumer<Delta> progress) {
        if (!answer.message().calls().isEmpty() || prompt.tools().isEmpty()) {
            return answer;
        }
        // What follows a result that the model made up rests on it.
        String text = INVENTED_RESULT.split(answer.message().text(), 2)[0];
        var calls = new CallAssembler();
        Predicate<List<ToolCall>> take = found -> {
            boolean offered = !found.isEmpty()
                    && found.stream()
                            .allMatch(call -> prompt.tools().stream()
                                    .anyMatch(tool -> tool.name().equals(call.name())));
            if (offered) {
                found.forEach(calls::add);
            }
            return offered;
        };
        Matcher fenced = ALL_FENCED.matcher(text.strip());
        String remainder = take.test(inJson(Json.parse(fenced.matches() ? fenced.group(1) : text)))
                ? ""
                : CALL.matcher(text)
                        .replaceAll(match -> {
                            boolean inCode = FENCE.matcher(text)
                                                    .region(0, match.start())
                                                    .results()
                                                    .count()
                                            % 2
                                    == 1;
                            return !inCode && take.test(parse(match)) ? "" : Matcher.quoteReplacement(match.group());
                        })
                        .strip();
        if (calls.isEmpty()) {
            return answer;
        }
        progress.accept(new Delta.TextWithdrawn());
        progress.accept(new Delta.Text(remainder));
        return new Answer(
                new Message.Assistant(
                        remainder,
                        calls.finish(prompt.messages(), Json.object()),
                        answer.message().echo()),
                answer.finish(),
                answer.reasoned(),
                answer.usage());
    }

    private static List<ToolCall> parse(MatchResult match) {
        if (match.group(1) != null) {
            ObjectNode arguments = Json.object();
            PARAMETER.matcher(match.group(2)).results().forEach(found -> arguments.put(found.group(1), found.group(2)));
            boolean asJson = arguments.isEmpty() && !match.group(2).isBlank();
            return List.of(new ToolCall("", match.group(1), asJson ? match.group(2) : arguments.toString()));
        }
        JsonNode json = Json.parse(match.group(3));
        // A call in broken JSON goes to its tool all the same, which tells the model what is wrong.
        return json.isMissingNode()
                ? NAME.matcher(match.group(3))
                        .results()
                        .limit(1)
                        .map(name -> new ToolCall("", name.group(1), match.group(3)))
                        .toList()
                : inJson(json);
    }

    private static List<ToolCall> inJson(JsonNode json) {
        return (json.isArray() ? json.valueStream() : Stream.of(json))
                .map(call -> new ToolCall(
                        "",
                        Json.string(call, "name"),
                        Json.arguments(call.has("arguments") ? call.get("arguments") : call.path("parameters"))))
                .toList();
    }
}
