package org.deckle.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.deckle.document.Refusal;
import org.deckle.text.Elide;

/** The one way out for every tool result, errors too. It fits the result to the budget, and keeps it valid JSON. */
final class Gate {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern TAG = Pattern.compile("</?\\w+(?: [^<>]*)?/?>|\\[\\^\\w+]");

    /** Shorter text than this would not be shortened by the marker. */
    private static final int SHORTEST_CUT = 60;

    private static final int ROOM_FOR_MARKER = 45;

    private Gate() {}

    static ToolResult pass(ObjectNode result, int budget) {
        if (budget > 0) {
            dropRows(result, budget, 1);
            shortenTexts(result, budget);
            dropRows(result, budget, 0);
        }
        return new ToolResult(result);
    }

    static ToolResult pass(Refusal refusal, int budget) {
        ObjectNode result = result("error")
                .put("code", refusal.code().name().toLowerCase(Locale.ROOT))
                .put("message", refusal.getMessage());
        new TreeMap<>(refusal.details()).forEach((key, value) -> result.set(key, JSON.valueToTree(value)));
        return pass(result, budget);
    }

    static ObjectNode result(String status) {
        return JSON.createObjectNode().put("status", status);
    }

    static int size(JsonNode node) {
        return Elide.length(node.toString());
    }

    private static void dropRows(ObjectNode result, int budget, int keep) {
        for (Map.Entry<String, JsonNode> entry : List.copyOf(result.properties())) {
            if (entry.getValue() instanceof ArrayNode rows && rows.size() > keep && size(result) > budget) {
                String count = entry.getKey() + "_omitted";
                int had = rows.size() + result.path(count).asInt();
                result.put(count, had);
                for (int excess = size(result) - budget; excess > 0 && rows.size() > keep; ) {
                    excess -= size(rows.remove(rows.size() - 1)) + 1;
                }
                result.put(count, had - rows.size());
            }
        }
    }

    /** Shortens the longest text first, each from its original, so that a marker always gives the true amount. */
    private static void shortenTexts(ObjectNode result, int budget) {
        List<Map.Entry<String, Consumer<String>>> texts = new ArrayList<>();
        collect(result, texts);
        texts.sort(Comparator.comparingInt(text -> -text.getKey().length()));
        for (Map.Entry<String, Consumer<String>> text : texts) {
            int keep = Elide.length(text.getKey()) - ROOM_FOR_MARKER;
            while (size(result) > budget && keep > SHORTEST_CUT - ROOM_FOR_MARKER) {
                keep = Math.max(SHORTEST_CUT - ROOM_FOR_MARKER, keep - (size(result) - budget));
                text.getValue().accept(elideAroundTags(text.getKey(), keep));
            }
        }
    }

    private static void collect(JsonNode node, List<Map.Entry<String, Consumer<String>>> texts) {
        if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> entry : object.properties()) {
                if (entry.getValue().isTextual() && !entry.getKey().equals("read_full")) {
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
        for (MatchResult tag : TAG.matcher(text).results().toList()) {
            from = tag.start() < from && from < tag.end() ? tag.start() : from;
            to = tag.start() < to && to < tag.end() ? tag.end() : to;
        }
        return Elide.cut(text, text.codePointCount(0, from), text.codePointCount(0, to));
    }
}
