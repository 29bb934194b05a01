package org.deckle.llm.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.llm.api.ToolCall;
import org.deckle.llm.http.Failures;
import org.deckle.llm.stream.ResponseReader;
import org.deckle.llm.stream.Wire;
import org.deckle.text.Digest;

/** Anthropic's Messages protocol. */
public final class AnthropicMessages implements Wire {
    private static final int USUAL_LONGEST_ANSWER = 8192;
    private static final int LONGEST_ANSWER = 32_000;
    private static final int SHORTEST_ANSWER = 256;

    @Override
    public ObjectNode body(Exchange exchange) {
        Prompt prompt = exchange.prompt();
        ObjectNode body = Json.object()
                .put("model", exchange.model())
                .put("stream", true)
                .put("max_tokens", longestAnswer(exchange));
        if (!prompt.system().isBlank()) {
            body.put("system", prompt.system());
        }
        prompt.tools().forEach(tool -> body.withArrayProperty("tools").add(tool.json("input_schema")));
        write(exchange, body.putArray("messages"));
        return body;
    }

    @Override
    public ResponseReader reading(Exchange exchange, Failures failures, Consumer<Delta> progress) {
        return new Events(exchange, failures, progress);
    }

    /**
     * Returns a digest of all that was written. Signed reasoning is bound to what came before it, and is refused once
     * that has changed, so it is sent back only while its digest holds.
     */
    private static String write(Exchange exchange, ArrayNode messages) {
        String digest = Digest.of(exchange.prompt().system() + exchange.prompt().tools());
        for (Message message : exchange.prompt().messages()) {
            List<JsonNode> blocks = blocks(message, exchange, digest);
            String role = message instanceof Message.Assistant ? "assistant" : "user";
            if (!blocks.isEmpty()
                    && !Json.string(messages.path(messages.size() - 1), "role").equals(role)) {
                messages.addObject().put("role", role).putArray("content");
            }
            blocks.forEach(
                    block -> ((ArrayNode) messages.get(messages.size() - 1).get("content")).add(block));
            digest = Digest.of(digest + blocks);
        }
        return digest;
    }

    private static List<JsonNode> blocks(Message message, Exchange exchange, String digestSoFar) {
        List<JsonNode> blocks = new ArrayList<>();
        if (message instanceof Message.User user) {
            user.pictures()
                    .forEach(png -> blocks.add(Json.object()
                            .put("type", "image")
                            .set(
                                    "source",
                                    Json.object()
                                            .put("type", "base64")
                                            .put("media_type", "image/png")
                                            .put("data", png))));
            blocks.add(text(user.text()));
        } else if (message instanceof Message.ToolOutput output) {
            blocks.add(Json.object()
                    .put("type", "tool_result")
                    .put("tool_use_id", id(output.call()))
                    .put("content", output.json())
                    .put(
                            "is_error",
                            Json.string(Json.parse(output.json()), "status").equals("error")));
        } else if (message instanceof Message.Assistant assistant) {
            if (!assistant.text().isBlank()) {
                blocks.add(text(assistant.text()));
            }
            assistant.calls().stream()
                    .map(ToolCall::wellFormed)
                    .forEach(call -> blocks.add(Json.object()
                            .put("type", "tool_use")
                            .put("id", id(call))
                            .put("name", call.name())
                            .set("input", Json.parse(call.arguments()))));
            exchange.echo(assistant)
                    .map(Message.Echo::fields)
                    .filter(fields -> Json.string(fields, "after").equals(digestSoFar))
                    .ifPresent(fields -> fields.path("thoughts")
                            .forEach(thought -> blocks.add(
                                    Math.min(thought.path("at").asInt(), blocks.size()), thought.path("block"))));
        }
        return blocks;
    }

    private static JsonNode text(String text) {
        return Json.object().put("type", "text").put("text", text);
    }

    /** The call may come from another server, whose ids have other characters. */
    private static String id(ToolCall call) {
        return call.id().replaceAll("[^\\w-]", "_");
    }

    private static int longestAnswer(Exchange exchange) {
        ModelCapabilities facts = exchange.facts();
        int most = facts.longestAnswer() > 0 ? Math.min(facts.longestAnswer(), LONGEST_ANSWER) : USUAL_LONGEST_ANSWER;
        return facts.window() > 0
                ? Math.min(
                        most,
                        Math.max(
                                SHORTEST_ANSWER,
                                facts.window() - exchange.prompt().tokens()))
                : most;
    }

    private static final class Events extends ResponseReader {
        private final Map<Integer, ObjectNode> blocks = new TreeMap<>();
        private final Map<Integer, StringBuilder> arguments = new HashMap<>();
        private final Map<Integer, StringBuilder> thoughts = new HashMap<>();

        Events(Exchange exchange, Failures failures, Consumer<Delta> progress) {
            super(exchange, failures, progress);
        }

        @Override
        protected void accept(JsonNode event) throws ModelException {
            refuseError(event);
            count(event.has("message") ? event.path("message") : event);
            int index = event.path("index").asInt();
            switch (Json.string(event, "type")) {
                case "content_block_start" -> start(index, event.path("content_block"));
                case "content_block_delta" -> extend(index, event.path("delta"));
                case "message_delta" -> stop(Json.string(event.path("delta"), "stop_reason"));
                default -> {}
            }
        }

        @Override
        protected boolean acceptWhole(JsonNode response) {
            count(response);
            response.path("content").forEach(block -> start(blocks.size(), block));
            stop(Json.string(response, "stop_reason"));
            return response.path("content").isArray();
        }

        @Override
        protected JsonNode echoed() {
            ObjectNode fields = Json.object();
            blocks.forEach((index, block) -> {
                if (Json.string(block, "type").endsWith("thinking")) {
                    if (thoughts.containsKey(index)) {
                        block.put("thinking", Json.string(block, "thinking") + thoughts.remove(index));
                    }
                    fields.withArrayProperty("thoughts")
                            .addObject()
                            .put("at", index)
                            .set("block", block);
                }
            });
            return fields.isEmpty() ? fields : fields.put("after", write(exchange, fields.arrayNode()));
        }

        /** Its count of the input leaves out what was cached. */
        private void count(JsonNode holder) {
            JsonNode usage = holder.path("usage");
            counted(
                    usage.path("input_tokens").asInt()
                            + usage.path("cache_creation_input_tokens").asInt()
                            + usage.path("cache_read_input_tokens").asInt(),
                    usage.path("output_tokens").asInt());
        }

        private void start(int index, JsonNode block) {
            if (block instanceof ObjectNode object) {
                blocks.put(index, object);
                keep(block.toString().length() - Json.string(block, "text").length());
                say(Json.string(block, "text"));
                think(Json.string(block, "thinking"));
            }
        }

        private void extend(int index, JsonNode delta) {
            say(Json.string(delta, "text"));
            think(Json.string(delta, "thinking"));
            arguments.computeIfAbsent(index, unused -> new StringBuilder()).append(Json.string(delta, "partial_json"));
            calls.count(Json.string(delta, "partial_json"));
            keep(Json.string(delta, "partial_json").length()
                    + (blocks.containsKey(index) ? 0 : delta.toString().length()));
            ObjectNode block = blocks.computeIfAbsent(index, unused -> Json.object());
            if (delta.has("thinking")) {
                thoughts.computeIfAbsent(index, unused -> new StringBuilder()).append(Json.string(delta, "thinking"));
            }
            if (delta.has("signature")) {
                block.set("signature", delta.get("signature"));
                keep(delta.get("signature").toString().length());
            }
        }

        private void stop(String reason) {
            if (reason.isEmpty()) {
                return;
            }
            blocks.forEach((index, block) -> {
                if (Json.string(block, "type").equals("tool_use")) {
                    String streamed =
                            arguments.getOrDefault(index, new StringBuilder()).toString();
                    calls.add(new ToolCall(
                            Json.string(block, "id"),
                            Json.string(block, "name"),
                            streamed.isBlank() ? Json.arguments(block.path("input")) : streamed));
                }
            });
            finish(
                    switch (reason) {
                        case "max_tokens", "model_context_window_exceeded" -> Answer.Finish.OUT_OF_TOKENS;
                        case "refusal" -> Answer.Finish.FILTERED;
                        default -> Answer.Finish.COMPLETE;
                    });
        }
    }
}
