package org.deckle.llm.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.deckle.llm.api.Json;

/** Collects reasoning under whichever names its server uses, to be sent back under the same. */
public final class ReasoningFields {
    private final Map<String, StringBuilder> texts = new LinkedHashMap<>();
    private final ArrayNode details = Json.object().arrayNode();
    private final StringBuilder lastText = new StringBuilder();
    private int length;

    /** Returns the delta's reasoning for display, once, though a server may send it under two names. */
    public String accept(JsonNode delta) {
        String shown = "";
        for (String name : List.of("reasoning_content", "reasoning")) {
            if (delta.path(name).isTextual()) {
                String piece = delta.get(name).asText();
                texts.computeIfAbsent(name, unused -> new StringBuilder()).append(piece);
                length += piece.length();
                shown = piece.isEmpty() ? shown : piece;
            }
        }
        delta.path("reasoning_details").forEach(this::addDetail);
        return shown;
    }

    /** The characters that it holds. */
    public int length() {
        return length;
    }

    public JsonNode fields() {
        closeText();
        ObjectNode fields = Json.object();
        texts.forEach((name, text) -> fields.put(name, text.toString()));
        return details.isEmpty() ? fields : fields.set("reasoning_details", details);
    }

    /** OpenRouter streams one signed text in pieces, with the signature last. */
    private void addDetail(JsonNode detail) {
        if (isText(detail) && details.path(details.size() - 1) instanceof ObjectNode last && isText(last)) {
            lastText.append(Json.string(detail, "text"));
            length += Json.string(detail, "text").length();
            if (!Json.string(detail, "signature").isEmpty()) {
                last.set("signature", detail.get("signature"));
            }
        } else {
            closeText();
            details.add(detail);
            length += detail.toString().length();
        }
    }

    private void closeText() {
        if (!lastText.isEmpty() && details.path(details.size() - 1) instanceof ObjectNode last) {
            last.put("text", Json.string(last, "text") + lastText);
            lastText.setLength(0);
        }
    }

    private static boolean isText(JsonNode detail) {
        return Json.string(detail, "type").equals("reasoning.text");
    }
}
