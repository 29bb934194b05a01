package org.deckle.llm.api;

/** A piece of an answer that is still arriving. */
public sealed interface Delta {
    record Text(String text) implements Delta {}

    record Reasoning(String text) implements Delta {}

    /** How many words the arguments of its tool calls have so far. */
    record Calling(int words) implements Delta {}

    /** All the text of this answer so far turned out to be reasoning or a tool call. */
    record TextWithdrawn() implements Delta {}
}
