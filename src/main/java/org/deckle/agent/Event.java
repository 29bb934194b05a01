package org.deckle.agent;

import org.deckle.llm.api.ToolCall;
import org.deckle.tools.call.ToolResult;

/** What happens during a reply, in order, reported on the thread that sent the message. */
public sealed interface Event {
    /** A request is on its way to the model. Text that follows is a new paragraph. Rounds count from 1. */
    record RoundStarted(int round) implements Event {}

    /** The next piece of what the model says. */
    record Text(String text) implements Event {}

    record Reasoning(String text) implements Event {}

    /** A tool call is arriving, and has so many words by now. */
    record Calling(int words) implements Event {}

    /** This round's text so far turned out to be reasoning or a tool call, and should be taken off the screen. */
    record TextWithdrawn() implements Event {}

    /** Older parts of the conversation were cut, to fit the context window. */
    record Shortened() implements Event {}

    record ToolStarted(ToolCall call) implements Event {}

    record ToolFinished(ToolCall call, ToolResult result) implements Event {}
}
