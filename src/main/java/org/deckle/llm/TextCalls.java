package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds tool calls that a server failed to recognise and passed on as text. */
final class TextCalls {
    private static final Pattern CALL = Pattern.compile(
            "^[ \\t]*(?:(?:<tool_call>\\s*)?<function=([\\w-]+)>(.*?)</function>(?:\\s*</tool_call>)?"
                    + "|(?:<tool_call>|\\[TOOL_REQUEST])(.*?)(?:</tool_call>|\\[END_TOOL_REQUEST]|\\z))",
            Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern PARAMETER =
            Pattern.compile("<parameter=([\\w-]+)>\\n?(.*?)\\n?</parameter>", Pattern.DOTALL);
    private static final Pattern FENCE = Pattern.compile("^\\s*```", Pattern.MULTILINE);

    private TextCalls() {}

    /** The calls have no ids yet. */
    record Found(List<ToolCall> calls, String remainder) {}

    /** A call counts only if it starts a line, outside code, and names an offered tool: a quoted one is just text. */
    static Found in(String text, List<Prompt.Tool> offered) {
        List<ToolCall> calls = new ArrayList<>();
        String remainder = CALL.matcher(text).replaceAll(match -> {
            ToolCall call = parse(match);
            boolean inCode =
                    FENCE.matcher(text).region(0, match.start()).results().count() % 2 == 1;
            if (inCode || offered.stream().noneMatch(tool -> tool.name().equals(call.name()))) {
                return Matcher.quoteReplacement(match.group());
            }
            calls.add(call);
            return "";
        });
        return new Found(calls, remainder.strip());
    }

    private static ToolCall parse(MatchResult match) {
        if (match.group(1) == null) {
            JsonNode call = Json.parse(match.group(3));
            return new ToolCall("", Json.string(call, "name"), Json.arguments(call.path("arguments")));
        }
        ObjectNode arguments = Json.object();
        PARAMETER.matcher(match.group(2)).results().forEach(found -> arguments.put(found.group(1), found.group(2)));
        return new ToolCall("", match.group(1), arguments.toString());
    }
}
