package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** OpenAI's Chat Completions, which nearly every server speaks. It sends no optional field, since each is refused by some. */
final class ChatCompletions implements Wire {
    private static final String REASONING = "reasoning_content";

    @Override
    public ObjectNode body(Exchange exchange) {
        ObjectNode body = Json.object().put("model", exchange.model()).put("stream", true);
        ArrayNode messages =
                messages(exchange.prompt(), (entry, assistant) -> writeAssistant(entry, assistant, exchange));
        fillInReasoning(messages);
        body.set("messages", messages);
        return withTools(body, exchange.prompt());
    }

    @Override
    public Reading reading(Exchange exchange, Failures failures, Consumer<Delta> progress) {
        return new Chunks(exchange, failures, progress);
    }

    /** The history in the form that Ollama's protocol shares, but for what is added to the model's own messages. */
    static ArrayNode messages(Prompt prompt, BiConsumer<ObjectNode, Message.Assistant> completing) {
        ArrayNode messages = Json.object().arrayNode();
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
                completing.accept(entry.put("role", "assistant").put("content", assistant.text()), assistant);
            }
        }
        return messages;
    }

    static ObjectNode withTools(ObjectNode body, Prompt prompt) {
        for (Prompt.Tool tool : prompt.tools()) {
            body.withArrayProperty("tools")
                    .addObject()
                    .put("type", "function")
                    .set("function", tool.json("parameters"));
        }
        return body;
    }

    private static void writeAssistant(ObjectNode entry, Message.Assistant assistant, Exchange exchange) {
        Optional<Message.Echo> echo = exchange.echo(assistant);
        echo.ifPresent(own -> own.fields().properties().forEach(field -> entry.set(field.getKey(), field.getValue())));
        for (ToolCall made : assistant.calls()) {
            ToolCall call = made.wellFormed();
            ObjectNode written = entry.withArrayProperty("tool_calls").addObject();
            written.put("id", call.id())
                    .put("type", "function")
                    .putObject("function")
                    .put("name", call.name())
                    .put("arguments", call.arguments());
            echo.map(own -> own.callExtras().get(call.id())).ifPresent(extra -> written.set("extra_content", extra));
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

    private static final class Chunks extends Reading {
        private final ReasoningFields reasoning = new ReasoningFields();

        Chunks(Exchange exchange, Failures failures, Consumer<Delta> progress) {
            super(exchange, failures, progress);
        }

        @Override
        void accept(JsonNode chunk) throws ModelException {
            JsonNode choice = chunk.at("/choices/0");
            for (JsonNode holder : List.of(chunk, choice, chunk.path("x_groq"))) {
                refuseError(holder);
            }
            JsonNode delta = choice.has("delta") ? choice.get("delta") : choice.path("message");
            think(reasoning.accept(delta));
            say(Json.string(delta, "content"));
            for (JsonNode part : delta.path("content")) {
                say(Json.string(part, "text"));
                part.path("thinking").forEach(thought -> think(Json.string(thought, "text")));
            }
            delta.path("tool_calls").forEach(calls::accept);
            switch (Json.string(delta, "refusal").isEmpty() ? Json.string(choice, "finish_reason") : "content_filter") {
                case "" -> {}
                case "error" -> throw failures.reported("");
                case "length", "model_length", "max_tokens", "abort", "insufficient_system_resource" ->
                    finish(Answer.Finish.OUT_OF_TOKENS);
                case "content_filter" -> finish(Answer.Finish.FILTERED);
                default -> finish(Answer.Finish.COMPLETE);
            }
        }

        @Override
        boolean acceptWhole(JsonNode response) throws ModelException {
            accept(response);
            return response.at("/choices/0/message").isObject();
        }

        @Override
        JsonNode echoed() {
            return reasoning.fields();
        }

        @Override
        boolean endsAtFinish() {
            return false;
        }
    }
}
