package org.deckle.llm.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.ToolCall;
import org.deckle.llm.http.Failures;
import org.deckle.llm.stream.ResponseReader;
import org.deckle.llm.stream.Wire;

/** Ollama's own protocol, the only one in which its context window can be set. */
public final class OllamaChat implements Wire {
    @Override
    public ObjectNode body(Exchange exchange) {
        // By default Ollama drops what does not fit, and says nothing.
        ObjectNode body = Json.object()
                .put("model", exchange.model())
                .put("stream", true)
                .put("truncate", false)
                .put("shift", false);
        if (exchange.facts().window() > 0) {
            body.putObject("options").put("num_ctx", exchange.facts().window());
        }
        List<Message> history = exchange.prompt().messages();
        ArrayNode messages = ChatCompletions.messages(
                exchange.prompt(), (entry, assistant) -> writeAssistant(entry, assistant, exchange));
        for (int i = 0; i < history.size(); i++) {
            if (history.get(i) instanceof Message.ToolOutput output) {
                // Any system prompt comes first.
                ((ObjectNode) messages.get(i + messages.size() - history.size()))
                        .put("tool_name", output.call().wellFormed().name());
            } else if (history.get(i) instanceof Message.User user
                    && !user.pictures().isEmpty()) {
                user.pictures()
                        .forEach(((ObjectNode) messages.get(i + messages.size() - history.size()))
                                .put("content", user.text())
                                .putArray("images")::add);
            }
        }
        body.set("messages", messages);
        return ChatCompletions.withTools(body, exchange.prompt());
    }

    @Override
    public ResponseReader reading(Exchange exchange, Failures failures, Consumer<Delta> progress) {
        return new Lines(exchange, failures, progress);
    }

    private static void writeAssistant(ObjectNode entry, Message.Assistant assistant, Exchange exchange) {
        exchange.echo(assistant).map(echo -> echo.fields().get("thinking")).ifPresent(it -> entry.set("thinking", it));
        assistant.calls().stream()
                .map(ToolCall::wellFormed)
                .forEach(call -> entry.withArrayProperty("tool_calls")
                        .addObject()
                        .put("id", call.id())
                        .putObject("function")
                        .put("name", call.name())
                        .set("arguments", Json.parse(call.arguments())));
    }

    private static final class Lines extends ResponseReader {
        private final StringBuilder thinking = new StringBuilder();

        Lines(Exchange exchange, Failures failures, Consumer<Delta> progress) {
            super(exchange, failures, progress);
        }

        @Override
        protected void accept(JsonNode line) throws ModelException {
            refuseError(line);
            counted(
                    line.path("prompt_eval_count").asInt(),
                    line.path("eval_count").asInt());
            JsonNode message = line.path("message");
            thinking.append(Json.string(message, "thinking"));
            think(Json.string(message, "thinking"));
            say(Json.string(message, "content"));
            message.path("tool_calls")
                    .forEach(call -> calls.add(new ToolCall(
                            Json.string(call, "id"),
                            Json.string(call.path("function"), "name"),
                            Json.arguments(call.at("/function/arguments")))));
            if (line.path("done").asBoolean()) {
                finish(
                        Json.string(line, "done_reason").equals("length")
                                ? Answer.Finish.OUT_OF_TOKENS
                                : Answer.Finish.COMPLETE);
            }
        }

        @Override
        protected boolean acceptWhole(JsonNode response) throws ModelException {
            accept(response);
            return response.path("done").asBoolean();
        }

        @Override
        protected JsonNode echoed() {
            return thinking.isEmpty() ? Json.object() : Json.object().put("thinking", thinking.toString());
        }

        @Override
        protected boolean isLineByLine() {
            return true;
        }
    }
}
