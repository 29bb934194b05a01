package org.deckle.llm.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.api.ToolCall;
import org.deckle.llm.http.Failures;
import org.deckle.llm.stream.ResponseReader;
import org.deckle.llm.stream.Wire;

/** OpenAI's Responses protocol. The server is told to store nothing, so each request carries the whole history. */
public final class Responses implements Wire {
    @Override
    public ObjectNode body(Exchange exchange) {
        Prompt prompt = exchange.prompt();
        ObjectNode body = Json.object()
                .put("model", exchange.model())
                .put("stream", true)
                .put("store", false)
                .put("instructions", prompt.system());
        // Strict schemas, the default, would make every argument required.
        prompt.tools()
                .forEach(tool -> body.withArrayProperty("tools")
                        .add(tool.json("parameters").put("type", "function").put("strict", false)));
        ArrayNode input = body.putArray("input");
        for (Message message : prompt.messages()) {
            if (message instanceof Message.User user) {
                ObjectNode said = message("user", "input_text", user.text());
                user.pictures()
                        .forEach(png -> said.withArrayProperty("content")
                                .addObject()
                                .put("type", "input_image")
                                .put("image_url", ChatCompletions.PNG + png));
                input.add(said);
            } else if (message instanceof Message.ToolOutput output) {
                input.addObject()
                        .put("type", "function_call_output")
                        .put("call_id", output.call().id())
                        .put("output", output.json());
            } else if (message instanceof Message.Assistant assistant) {
                writeAssistant(input, assistant, exchange);
            }
        }
        return body;
    }

    @Override
    public ResponseReader reading(Exchange exchange, Failures failures, Consumer<Delta> progress) {
        return new Events(exchange, failures, progress);
    }

    /** A reasoning item is refused without the item that followed it, so those keep their ids. */
    private static void writeAssistant(ArrayNode input, Message.Assistant assistant, Exchange exchange) {
        JsonNode echoed = exchange.echo(assistant).map(Message.Echo::fields).orElseGet(Json::object);
        echoed.path("reasoning").forEach(input::add);
        if (!assistant.text().isBlank()) {
            ObjectNode said = message("assistant", "output_text", assistant.text());
            echoed.path("message").properties().forEach(field -> said.set(field.getKey(), field.getValue()));
            input.add(said);
        }
        for (ToolCall made : assistant.calls()) {
            ToolCall call = made.wellFormed();
            ObjectNode item = input.addObject()
                    .put("type", "function_call")
                    .put("call_id", call.id())
                    .put("name", call.name())
                    .put("arguments", call.arguments());
            Optional.ofNullable(echoed.path("ids").get(call.id())).ifPresent(id -> item.set("id", id));
        }
    }

    private static ObjectNode message(String role, String kind, String text) {
        ObjectNode message = Json.object().put("type", "message").put("role", role);
        message.putArray("content").addObject().put("type", kind).put("text", text);
        return message;
    }

    private static final class Events extends ResponseReader {
        private final List<JsonNode> items = new ArrayList<>();
        private boolean streamedText;
        private int streamed;
        private boolean refused;

        Events(Exchange exchange, Failures failures, Consumer<Delta> progress) {
            super(exchange, failures, progress);
        }

        @Override
        protected void accept(JsonNode event) throws ModelException {
            refuseError(event);
            switch (Json.string(event, "type").replaceFirst("^response\\.", "")) {
                case "output_text.delta" -> {
                    streamedText = true;
                    streamed += Json.string(event, "delta").length();
                    say(Json.string(event, "delta"));
                }
                case "function_call_arguments.delta" -> calls.count(Json.string(event, "delta"));
                case "reasoning_summary_text.delta", "reasoning_text.delta" -> think(Json.string(event, "delta"));
                case "output_item.done" -> take(event.path("item"));
                case "completed", "incomplete" ->
                    end(event.path("response"), Json.string(event, "type").endsWith("incomplete"));
                case "failed" ->
                    throw failures.reported(event.at("/response/error").toString());
                case "error" -> throw failures.reported(event.toString());
                default -> {}
            }
        }

        @Override
        protected boolean acceptWhole(JsonNode response) throws ModelException {
            end(response, false);
            return response.path("output").isArray();
        }

        @Override
        protected JsonNode echoed() {
            ObjectNode fields = Json.object();
            for (JsonNode item : items) {
                String type = Json.string(item, "type");
                if (type.equals("reasoning")
                        && (item.hasNonNull("encrypted_content")
                                || !item.path("content").isEmpty())) {
                    fields.withArrayProperty("reasoning").add(item);
                } else if (type.equals("message") && item instanceof ObjectNode message) {
                    fields.set(
                            "message",
                            message.deepCopy()
                                    .retain(
                                            fields.has("reasoning")
                                                    ? List.of("id", "status", "phase")
                                                    : List.of("phase")));
                } else if (type.equals("function_call") && fields.has("reasoning") && item.hasNonNull("id")) {
                    fields.withObjectProperty("ids").set(Json.string(item, "call_id"), item.get("id"));
                }
            }
            return fields;
        }

        private void take(JsonNode item) {
            items.add(item);
            // What was streamed of it has been counted.
            keep(Math.max(0, item.toString().length() - streamed));
            streamed = 0;
            if (Json.string(item, "type").equals("function_call")) {
                calls.add(new ToolCall(
                        Json.string(item, "call_id"),
                        Json.string(item, "name"),
                        Json.arguments(item.path("arguments"))));
            } else if (Json.string(item, "type").equals("message")) {
                for (JsonNode part : item.path("content")) {
                    refused |= Json.string(part, "type").equals("refusal");
                    say(streamedText ? "" : Json.string(part, "text"));
                }
            }
        }

        private void end(JsonNode response, boolean incomplete) throws ModelException {
            refuseError(response);
            counted(
                    response.at("/usage/input_tokens").asInt(),
                    response.at("/usage/output_tokens").asInt());
            if (items.isEmpty()) {
                response.path("output").forEach(this::take);
            }
            boolean filtered = refused
                    || response.at("/incomplete_details/reason").asText().equals("content_filter");
            boolean cutOff = incomplete || Json.string(response, "status").equals("incomplete");
            finish(filtered ? Answer.Finish.FILTERED : cutOff ? Answer.Finish.OUT_OF_TOKENS : Answer.Finish.COMPLETE);
        }
    }
}
