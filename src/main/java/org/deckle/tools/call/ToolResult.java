package org.deckle.tools.call;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * What a tool answered.
 *
 * @param body for the model, already fitted to the budget
 */
public record ToolResult(JsonNode body, ToolEffect effect) {
    /** Empty unless the call failed. */
    public String code() {
        return body.path("code").asText();
    }

    public boolean failed() {
        return body.path("status").asText().equals("error");
    }

    public boolean changedDocument() {
        return body.path("replacements").asInt() > 0;
    }

    /** The cause and the cure, if the call failed. */
    public String message() {
        return body.path("message").asText();
    }

    public String json() {
        return body.toString();
    }
}
