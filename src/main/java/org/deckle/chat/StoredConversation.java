package org.deckle.chat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.deckle.chat.transcript.Entry;
import org.deckle.llm.api.Message;
import org.deckle.llm.api.ToolCall;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.Spot;
import org.deckle.tools.session.Checkpoint;

/** A conversation as it is kept. The JSON is written out by hand, so that renaming a field cannot change the format. */
public record StoredConversation(List<Entry> entries, ModelHistory memory, String draft, Optional<Mode> mode) {
    /** 1 has no sources, no places, no findings and no reviews, and reads as 2 does. */
    static final int FORMAT = 2;

    static final StoredConversation NONE = new StoredConversation(List.of(), ModelHistory.NONE, "", Optional.empty());

    /** Without the unsent text and the mode, which belong to the document. */
    static StoredConversation of(ChatSession session) {
        return new StoredConversation(session.entries(), session.memory(), "", Optional.empty());
    }

    /** Its first request. */
    public String title() {
        return entries.stream()
                .filter(Entry::isUsers)
                .map(Entry::text)
                .findFirst()
                .orElse("");
    }

    ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("draft", draft);
        mode.ifPresent(chosen -> json.put("mode", lower(chosen)));
        json.putObject("numbering")
                .put("revisions", memory.checkpoint().revisions())
                .put("tags", memory.checkpoint().tags())
                .put("notes", memory.checkpoint().notes());
        ArrayNode transcript = json.putArray("transcript");
        entries.forEach(entry -> write(entry, transcript.addObject()));
        memory.sources().forEach(json.putArray("sources")::add);
        ArrayNode history = json.putArray("history");
        memory.history().forEach(message -> write(message, history.addObject()));
        return json;
    }

    /** @throws IllegalArgumentException if it is not a conversation */
    static StoredConversation from(JsonNode json) {
        JsonNode numbering = json.required("numbering");
        return new StoredConversation(
                list(json, "transcript").map(StoredConversation::entry).toList(),
                new ModelHistory(
                        list(json, "history").map(StoredConversation::message).toList(),
                        new Checkpoint(
                                count(numbering, "revisions"), count(numbering, "tags"), count(numbering, "notes")),
                        json.path("sources").valueStream().map(JsonNode::asText).toList()),
                text(json, "draft"),
                json.has("mode") ? Optional.of(Mode.valueOf(upper(text(json, "mode")))) : Optional.empty());
    }

    static String text(JsonNode json, String key) {
        return checked(json, key, JsonNode::isTextual).asText();
    }

    private static void write(Entry entry, ObjectNode json) {
        json.put("kind", lower(entry.kind()))
                .put("text", entry.text())
                .put("was", entry.was())
                .put("detail", entry.detail());
        entry.spot()
                .ifPresent(spot -> json.putObject("spot")
                        .put("words", spot.words())
                        .put("offset", spot.offset())
                        .put("after", spot.isAfter()));
    }

    private static Entry entry(JsonNode json) {
        return new Entry(
                Entry.Kind.valueOf(upper(text(json, "kind"))),
                text(json, "text"),
                text(json, "was"),
                Optional.ofNullable(json.get("spot"))
                        .map(spot -> new Spot(
                                text(spot, "words"),
                                count(spot, "offset"),
                                spot.path("after").asBoolean())),
                json.path("detail").asText(""));
    }

    private static void write(Message message, ObjectNode json) {
        if (message instanceof Message.User user) {
            json.put("role", "user").put("text", user.text());
        } else if (message instanceof Message.ToolOutput output) {
            write(
                    output.call(),
                    json.put("role", "tool").put("text", output.json()).putObject("call"));
        } else if (message instanceof Message.Assistant assistant) {
            ArrayNode calls =
                    json.put("role", "assistant").put("text", assistant.text()).putArray("calls");
            assistant.calls().forEach(call -> write(call, calls.addObject()));
            Optional.ofNullable(assistant.echo())
                    .ifPresent(echo -> json.putObject("echo")
                            .put("origin", echo.origin())
                            .<ObjectNode>set("fields", echo.fields())
                            .set("call_extras", echo.callExtras()));
        }
    }

    private static void write(ToolCall call, ObjectNode json) {
        json.put("id", call.id()).put("name", call.name()).put("arguments", call.arguments());
    }

    private static Message message(JsonNode json) {
        JsonNode echo = json.path("echo");
        return switch (text(json, "role")) {
            case "user" -> new Message.User(text(json, "text"));
            case "tool" -> new Message.ToolOutput(call(json.required("call")), text(json, "text"));
            case "assistant" ->
                new Message.Assistant(
                        text(json, "text"),
                        list(json, "calls").map(StoredConversation::call).toList(),
                        echo.isMissingNode()
                                ? null
                                : new Message.Echo(
                                        text(echo, "origin"), echo.required("fields"), echo.required("call_extras")));
            default -> throw new IllegalArgumentException("role");
        };
    }

    private static ToolCall call(JsonNode json) {
        return new ToolCall(text(json, "id"), text(json, "name"), text(json, "arguments"));
    }

    static Stream<JsonNode> list(JsonNode json, String key) {
        return checked(json, key, JsonNode::isArray).valueStream();
    }

    private static int count(JsonNode json, String key) {
        return checked(json, key, value -> value.isInt() && value.asInt() >= 0).asInt();
    }

    private static JsonNode checked(JsonNode json, String key, Predicate<JsonNode> sound) {
        if (!sound.test(json.path(key))) {
            throw new IllegalArgumentException(key);
        }
        return json.path(key);
    }

    private static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    private static String upper(String name) {
        return name.toUpperCase(Locale.ROOT);
    }
}
