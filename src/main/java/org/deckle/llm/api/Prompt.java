package org.deckle.llm.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.deckle.text.Tokens;

/**
 * All that a model is told in one request.
 *
 * @param thinking whether the model may reason first, if that is its habit
 */
public record Prompt(String system, List<Message> messages, List<Tool> tools, boolean thinking) {
    public Prompt {
        messages = List.copyOf(messages);
        tools = List.copyOf(tools);
    }

    public Prompt(String system, List<Message> messages, List<Tool> tools) {
        this(system, messages, tools, true);
    }

    /** {@code parameters} is a JSON schema. */
    public record Tool(String name, String description, JsonNode parameters) {
        public ObjectNode json(String schemaKey) {
            return Json.object()
                    .put("name", name)
                    .put("description", description)
                    .set(schemaKey, parameters);
        }
    }

    /** A guess. Deckle's own part is plain English, which needs fewer tokens than a document may. */
    public int tokens() {
        int own = Tokens.in(system)
                + tools.stream()
                        .mapToInt(tool -> Tokens.in(tool.json("parameters").toString()))
                        .sum();
        return own * 4 / 5 + messages.stream().mapToInt(Message::tokens).sum();
    }
}
