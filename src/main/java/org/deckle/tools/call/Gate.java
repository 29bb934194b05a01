package org.deckle.tools.call;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import org.deckle.document.Refusal;
import org.deckle.text.Elide;
import org.deckle.text.TagSyntax;

/** The one way out for every tool result, errors too. It fits the result to the budget, and keeps it valid JSON. */
public final class Gate {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A row's other keys describe these, so they stay whole or go with the row. */
    private static final Set<String> UNCUT = Set.of("excerpt", "read_full");

    private static final int SHORTEST_KEPT = 15;
    private static final int USUAL_MESSAGE = 200;

    private static final int ROOM_FOR_MARKER = 45;

    private Gate() {}

    /** Only a budget too small for the keys and the markers alone is exceeded. */
    public static ToolResult pass(ObjectNode result, ToolEffect effect, int budget) {
        return new ToolResult(budget <= 0 || size(result) <= budget ? result : fitted(result, budget), effect);
    }

    public static ToolResult pass(Refusal refusal, int budget) {
        ObjectNode result = result("error").put("code", refusal.code().key()).put("message", refusal.getMessage());
        new TreeMap<>(refusal.details()).forEach((key, value) -> result.set(key, JSON.valueToTree(value)));
        return pass(result, ToolEffect.NONE, budget);
    }

    public static ObjectNode result(String status) {
        return JSON.createObjectNode().put("status", status);
    }

    /** Reads a result that has passed. One from a conversation file that was changed by hand may be no JSON. */
    public static JsonNode parse(String result) {
        try {
            return JSON.readTree(result);
        } catch (JsonProcessingException notAResult) {
            return JSON.missingNode();
        }
    }

    public static int size(JsonNode node) {
        return Elide.length(node.toString());
    }

    /** The message says what to try next, so it gives way last. */
    private static ObjectNode fitted(ObjectNode result, int budget) {
        dropRows(result, budget, 1);
        ObjectNode shortened = result.deepCopy();
        shortenTexts(shortened, budget, USUAL_MESSAGE);
        if (size(shortened) <= budget) {
            return shortened;
        }
        dropRows(result, budget, 0);
        if (result.has("code") && size(result) > budget) {
            result.remove(List.of("nearest", "markdown", "document_length"));
        }
        shortenTexts(result, budget, SHORTEST_KEPT);
        return result;
    }

    /** A list that has no total gets a count of the rows that went. */
    private static void dropRows(ObjectNode result, int budget, int keep) {
        for (Map.Entry<String, JsonNode> entry : List.copyOf(result.properties())) {
            if (entry.getValue() instanceof ArrayNode rows && rows.size() > keep && size(result) > budget) {
                String count = entry.getKey() + "_omitted";
                int had = rows.size() + result.path(count).asInt();
                if (!result.has("total")) {
                    result.put(count, had);
                }
                for (int excess = size(result) - budget; excess > 0 && rows.size() > keep; ) {
                    excess -= size(rows.remove(rows.size() - 1)) + 1;
                }
                if (result.has(count)) {
                    result.put(count, had - rows.size());
                }
            }
        }
    }

    /** Shortens the longest text first, each from its original, so that a marker always gives the true amount. */
    private static void shortenTexts(ObjectNode result, int budget, int keptOfMessage) {
        String message = result.path("message").asText();
        List<Map.Entry<String, Consumer<String>>> texts = new ArrayList<>();
        collect(result, texts);
        texts.sort(Comparator.comparingInt(text -> -text.getKey().length()));
        for (Map.Entry<String, Consumer<String>> text : texts) {
            int least = text.getKey().equals(message) ? keptOfMessage : SHORTEST_KEPT;
            int keep = Elide.length(text.getKey()) - ROOM_FOR_MARKER;
            while (size(result) > budget && keep > least) {
                keep = Math.max(least, keep - (size(result) - budget));
                text.getValue().accept(elideAroundTags(text.getKey(), keep));
            }
        }
    }

    private static void collect(JsonNode node, List<Map.Entry<String, Consumer<String>>> texts) {
        if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> entry : object.properties()) {
                if (entry.getValue().isTextual() && !UNCUT.contains(entry.getKey())) {
                    texts.add(Map.entry(entry.getValue().asText(), text -> object.put(entry.getKey(), text)));
                }
            }
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size())
                    .filter(i -> array.get(i).isTextual())
                    .forEach(i -> texts.add(Map.entry(array.get(i).asText(), text -> array.set(i, text))));
        }
        node.forEach(child -> collect(child, texts));
    }

    private static String elideAroundTags(String text, int budget) {
        int from = text.offsetByCodePoints(0, Elide.head(budget));
        int to = text.offsetByCodePoints(text.length(), -Elide.tail(budget));
        for (MatchResult tag : TagSyntax.places(text)) {
            from = tag.start() < from && from < tag.end() ? tag.start() : from;
            to = tag.start() < to && to < tag.end() ? tag.end() : to;
        }
        return Elide.cut(text, text.codePointCount(0, from), text.codePointCount(0, to));
    }
}
