package org.deckle.llm.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.deckle.text.Tokens;
import org.jspecify.annotations.Nullable;

/** One entry in a conversation's history. */
public sealed interface Message {
    /** A guess, on the high side. */
    default int tokens() {
        int framing = 8;
        if (this instanceof Assistant said) {
            return framing
                    + Tokens.in(said.text())
                    + (said.echo() == null ? 0 : said.echo().tokens())
                    + said.calls().stream()
                            .mapToInt(call -> framing + Tokens.in(call.name() + call.arguments()))
                            .sum();
        }
        return framing + Tokens.in(this instanceof User user ? user.text() : ((ToolOutput) this).json());
    }

    /** Each picture is a PNG, in Base64. No stored history has any. */
    record User(String text, List<String> pictures) implements Message {
        public User(String text) {
            this(text, List.of());
        }
    }

    record Assistant(
            String text, List<ToolCall> calls, @Nullable Echo echo) implements Message {
        public Assistant {
            calls = List.copyOf(calls);
        }

        public Assistant(String text) {
            this(text, List.of(), null);
        }

        public Assistant withoutReasoning() {
            return echo == null ? this : new Assistant(text, calls, echo.withoutReasoning());
        }
    }

    record ToolOutput(ToolCall call, String json) implements Message {}

    /**
     * Reasoning and signatures that their server wants back and that other servers refuse.
     *
     * @param origin the server and the model that sent them
     * @param fields what goes on the message
     * @param callExtras what goes on each call, by its id
     */
    record Echo(String origin, JsonNode fields, JsonNode callExtras) {
        int tokens() {
            return fields.isEmpty() ? 0 : Tokens.in(fields.toString());
        }

        /** Keeps what a server refuses to go on without: DeepSeek's field, though empty, and Gemini's signatures. */
        Echo withoutReasoning() {
            ObjectNode least = Json.object();
            if (fields.has("reasoning_content")) {
                least.put("reasoning_content", "");
            }
            fields.path("reasoning_details")
                    .valueStream()
                    .filter(it -> Json.string(it, "type").equals("reasoning.encrypted")
                            && Json.string(it, "format").startsWith("google"))
                    .forEach(it -> least.withArrayProperty("reasoning_details").add(it));
            return new Echo(origin, least, callExtras);
        }
    }
}
