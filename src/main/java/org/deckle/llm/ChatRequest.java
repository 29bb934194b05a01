package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The body of a Chat Completions request. It has no optional field, since each is refused by some server. */
final class ChatRequest {
    private static final String REASONING = "reasoning_content";

    private ChatRequest() {}

    static ObjectNode body(Prompt prompt, String model, String origin) {
        ObjectNode body = Json.object().put("model", model).put("stream", true);
        ArrayNode messages = body.putArray("messages");
        messages.addObject().put("role", "system").put("content", prompt.system());
        for (Message message : prompt.messages()) {
            ObjectNode entry = messages.addObject();
            if (message instanceof Message.User user) {
                entry.put("role", "user").put("content", user.text());
            } else if (message instanceof Message.ToolOutput output) {
                entry.put("role", "tool")
                        .put("tool_call_id", output.call().id())
                        .put("content", output.json());
            } else if (message instanceof Message.Assistant assistant) {
                writeAssistant(entry, assistant, origin);
            }
        }
        fillInReasoning(messages);
        for (Prompt.Tool tool : prompt.tools()) {
            body.withArrayProperty("tools")
                    .addObject()
                    .put("type", "function")
                    .putObject("function")
                    .put("name", tool.name())
                    .put("description", tool.description())
                    .set("parameters", tool.parameters());
        }
        return body;
    }

    private static void writeAssistant(ObjectNode entry, Message.Assistant assistant, String origin) {
        entry.put("role", "assistant").put("content", assistant.text());
        JsonNode callExtras = Json.object();
        Message.Echo echo = assistant.echo();
        if (echo != null && echo.origin().equals(origin)) {
            echo.fields().properties().forEach(field -> entry.set(field.getKey(), field.getValue()));
            callExtras = echo.callExtras();
        }
        for (ToolCall call : assistant.calls()) {
            ObjectNode written = entry.withArrayProperty("tool_calls").addObject();
            // Servers check the history, so one malformed call sent back as it came would fail every later request.
            written.put("id", call.id())
                    .put("type", "function")
                    .putObject("function")
                    .put("name", call.name().matches("[\\w-]{1,64}") ? call.name() : "unknown")
                    .put("arguments", Json.parse(call.arguments()).isObject() ? call.arguments() : "{}");
            if (callExtras.has(call.id())) {
                written.set("extra_content", callExtras.get(call.id()));
            }
        }
    }

    /** DeepSeek wants this field on every assistant message, the ones that Deckle wrote too. */
    private static void fillInReasoning(ArrayNode messages) {
        if (messages.valueStream().anyMatch(message -> message.has(REASONING))) {
            for (JsonNode message : messages) {
                if (Json.string(message, "role").equals("assistant") && !message.has(REASONING)) {
                    ((ObjectNode) message).put(REASONING, "");
                }
            }
        }
    }
}
