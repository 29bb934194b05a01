package org.deckle.commands;

import org.deckle.tools.ToolResult;

/** How a command ended. */
public sealed interface Outcome {
    /** {@code result} is that of {@code apply_markdown}: its status is "ok" or "unchanged", and it may have notes. */
    record Applied(ToolResult result) implements Outcome {}

    /** Nothing was changed. The message names the cause and the cure; the code is "stopped" after Stop. */
    record Failed(String code, String message) implements Outcome {}
}
