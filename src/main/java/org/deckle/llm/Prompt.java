package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** All that a model is told in one request. */
public record Prompt(String system, List<Message> messages, List<Tool> tools) {
    public Prompt {
        messages = List.copyOf(messages);
        tools = List.copyOf(tools);
    }

    /** {@code parameters} is a JSON schema. */
    public record Tool(String name, String description, JsonNode parameters) {}
}
