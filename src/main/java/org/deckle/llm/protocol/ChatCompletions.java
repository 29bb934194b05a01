package org.deckle.llm.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okio.ByteString;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.api.ToolCall;
import org.deckle.llm.http.Failures;
import org.deckle.llm.stream.ReasoningFields;
import org.deckle.llm.stream.ResponseReader;
import org.deckle.llm.stream.Wire;

/** OpenAI's Chat Completions, which nearly every server speaks. */
public final class ChatCompletions implements Wire {
    static final String PNG = "data:image/png;base64,";

    private static final String REASONING = "reasoning_content";

    @Override
    public ObjectNode body(Exchange exchange) {
        ObjectNode body = Json.object().put("model", exchange.model()).put("stream", true);
        ArrayNode messages =
                messages(exchange.prompt(), (entry, assistant) -> writeAssistant(entry, assistant, exchange));
        fillInReasoning(messages);
        renameForeignCalls(messages, exchange);
        body.set("messages", messages);
        return withTools(body, exchange.prompt());
    }

    @Override
    public ResponseReader reading(Exchange exchange, Failures failures, Consumer<Delta> progress) {
        return new Chunks(exchange, failures, progress);
    }

    /** The history in the form that Ollama's protocol shares, but for what is added to the model's own messages. */
    static ArrayNode messages(Prompt prompt, BiConsumer<ObjectNode, Message.Assistant> completing) {
        ArrayNode messages = Json.object().arrayNode();
        if (!prompt.system().isEmpty()) {
            messages.addObject().put("role", "system").put("content", prompt.system());
        }
        for (Message message : prompt.messages()) {
            ObjectNode entry = messages.addObject();
            if (message instanceof Message.User user) {
                entry.put("role", "user").put("content", user.text());
                if (!user.pictures().isEmpty()) {
                    ArrayNode parts = entry.putArray("content");
                    parts.addObject().put("type", "text").put("text", user.text());
                    user.pictures()
                            .forEach(png -> parts.addObject()
                                    .put("type", "image_url")
                                    .putObject("image_url")
                                    .put("url", PNG + png));
                }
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

    /** Mistral's models, on any server, take only ids of nine letters and digits, and no server refuses those. */
    private static void renameForeignCalls(ArrayNode messages, Exchange exchange) {
        Set<String> foreign = exchange.prompt().messages().stream()
                .flatMap(message -> message instanceof Message.Assistant said
                                && exchange.echo(said).isEmpty()
                        ? said.calls().stream()
                        : Stream.empty())
                .map(ToolCall::id)
                .filter(id -> !id.matches("[a-zA-Z0-9]{9}"))
                .collect(Collectors.toSet());
        BiConsumer<JsonNode, String> rename = (holder, field) -> {
            String id = Json.string(holder, field);
            if (holder.has(field) && foreign.contains(id)) {
                ((ObjectNode) holder)
                        .put(field, ByteString.encodeUtf8(id).sha256().hex().substring(0, 9));
            }
        };
        for (JsonNode message : messages) {
            rename.accept(message, "tool_call_id");
            message.path("tool_calls").forEach(call -> rename.accept(call, "id"));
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

    private static final class Chunks extends ResponseReader {
        private final ReasoningFields reasoning = new ReasoningFields();

        Chunks(Exchange exchange, Failures failures, Consumer<Delta> progress) {
            super(exchange, failures, progress);
        }

        @Override
        protected void accept(JsonNode chunk) throws ModelException {
            JsonNode choice = chunk.at("/choices/0");
            for (JsonNode holder : List.of(chunk, choice, chunk.path("x_groq"))) {
                refuseError(holder);
                counted(
                        holder.at("/usage/prompt_tokens").asInt(),
                        holder.at("/usage/completion_tokens").asInt());
            }
            JsonNode delta = choice.has("delta") ? choice.get("delta") : choice.path("message");
            int held = reasoning.length();
            String shown = reasoning.accept(delta);
            think(shown);
            // The same thought can come under three names. What is held beyond that counts too.
            keep(Math.max(0, reasoning.length() - held - 3 * shown.length()));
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
        protected boolean acceptWhole(JsonNode response) throws ModelException {
            accept(response);
            return response.at("/choices/0/message").isObject();
        }

        @Override
        protected JsonNode echoed() {
            return reasoning.fields();
        }

        @Override
        protected boolean endsAtFinish() {
            return false;
        }
    }
}
