package org.deckle.ui;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import org.deckle.llm.ToolCall;
import org.deckle.tools.ToolResult;

/** Says in plain words what a tool did. */
final class Activity {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int LONGEST_QUOTE = 40;
    private static final int LONGEST_REFUSAL = 200;

    private Activity() {}

    static String of(ToolCall call, ToolResult result) {
        if (result.failed()) {
            return Strings.get("activity.refused", opening(result.message(), LONGEST_REFUSAL));
        }
        JsonNode arguments = arguments(call);
        return switch (call.name()) {
            case "find_text" ->
                Strings.get(
                        "activity.found",
                        quote(arguments.path("search")),
                        result.body().path("total").asInt());
            case "get_markdown" -> Strings.get("activity.read", place(arguments, "scope"));
            case "apply_markdown" -> edit(place(arguments, "target"), result);
            default -> Strings.get("activity.other", call.name());
        };
    }

    static String edit(String place, ToolResult result) {
        var line = new StringBuilder(
                Strings.get(result.changedDocument() ? "activity.changed" : "activity.unchanged", place));
        result.body().path("notes").forEach(note -> line.append(' ').append(note.asText()));
        return line.toString();
    }

    private static String place(JsonNode arguments, String key) {
        String named = arguments.path(key).asText();
        return switch (named) {
            case "full", "selection", "outline", "beginning", "end" -> Strings.get("place." + named);
            case "range" -> Strings.get("place.passage");
            default -> {
                if (!named.equals("search")
                        && !arguments.path("section").asText("").isBlank()) {
                    yield Strings.get("place.section", quote(arguments.path("section")));
                }
                if (!arguments.path("search").asText("").isBlank()) {
                    yield Strings.get("place.words", quote(arguments.path("search")));
                }
                yield Strings.get(named.isEmpty() && !arguments.has("start") ? "place.full" : "place.passage");
            }
        };
    }

    /** The tools read arguments leniently. What cannot be read here costs only the detail of one line. */
    private static JsonNode arguments(ToolCall call) {
        try {
            return JSON.readTree(call.arguments());
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }

    private static String quote(JsonNode text) {
        return opening(text.asText().replaceFirst("^#+ ", ""), LONGEST_QUOTE);
    }

    private static String opening(String text, int longest) {
        String line = text.strip().replaceAll("\\s+", " ");
        return line.codePointCount(0, line.length()) <= longest
                ? line
                : line.substring(0, line.offsetByCodePoints(0, longest)).stripTrailing() + "…";
    }
}
