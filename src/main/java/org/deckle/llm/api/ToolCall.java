package org.deckle.llm.api;

/** A call as the model made it: the name may be unknown, and the arguments may not be JSON. */
public record ToolCall(String id, String name, String arguments) {
    /** Servers check the history, so one malformed call sent back as it came would fail every later request. */
    public ToolCall wellFormed() {
        return new ToolCall(
                id,
                name.matches("[\\w-]{1,64}") ? name : "unknown",
                Json.parse(arguments).isObject() ? arguments : "{}");
    }
}
