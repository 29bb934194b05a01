package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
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
                    + said.calls().stream()
                            .mapToInt(call -> framing + Tokens.in(call.name() + call.arguments()))
                            .sum();
        }
        return framing + Tokens.in(this instanceof User user ? user.text() : ((ToolOutput) this).json());
    }

    record User(String text) implements Message {}

    record Assistant(
            String text, List<ToolCall> calls, @Nullable Echo echo) implements Message {
        public Assistant {
            calls = List.copyOf(calls);
        }

        public Assistant(String text) {
            this(text, List.of(), null);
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
    record Echo(String origin, JsonNode fields, JsonNode callExtras) {}
}
