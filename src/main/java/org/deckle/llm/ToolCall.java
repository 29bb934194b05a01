package org.deckle.llm;

/** A call as the model made it: the name may be unknown, and the arguments may not be JSON. */
public record ToolCall(String id, String name, String arguments) {}
