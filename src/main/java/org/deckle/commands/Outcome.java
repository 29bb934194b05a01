package org.deckle.commands;

import org.deckle.text.Phrase;
import org.deckle.tools.ToolResult;

/** How a command ended. */
public sealed interface Outcome {
    /** {@code result} is that of {@code apply_markdown}: its status is "ok" or "unchanged", and it may have notes. */
    record Applied(ToolResult result) implements Outcome {}

    /** The document would not be read or written. Nothing was changed. */
    record Refused(ToolResult result) implements Outcome {}

    /** There was no answer to write. Nothing was changed. The code is "stopped" after Stop. */
    record Failed(String code, Phrase cause) implements Outcome {
        /** The cause and the cure, in English. */
        public String message() {
            return cause.inEnglish() + " " + Phrase.of("account.edits", 0).inEnglish();
        }
    }
}
