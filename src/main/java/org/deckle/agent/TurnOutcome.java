package org.deckle.agent;

import java.util.List;
import org.deckle.llm.api.ToolCall;
import org.deckle.text.Phrase;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolResult;

/** What the tools really did during one reply, so that the user need not take the model's word for it. */
final class TurnOutcome {
    private static final List<String> READING_TOOLS = List.of("find_text", "get_markdown", "look");

    private int edits;
    private int roundOfRefusal;
    private String lastFailure = "";
    private String refusedWrite = "";

    void record(int round, ToolCall call, ToolResult result) {
        lastFailure = result.failed() ? result.message() : "";
        if (result.changedDocument()) {
            edits++;
        }
        if (READING_TOOLS.contains(call.name()) || result.effect() instanceof ToolEffect.Listed) {
            return;
        }
        if (result.failed()) {
            refusedWrite = lastFailure;
            roundOfRefusal = round;
        } else if (round > roundOfRefusal) {
            // The model has seen the refusal by now, so this write is taken for its second try.
            refusedWrite = "";
        }
    }

    int edits() {
        return edits;
    }

    /** Whether a call failed and nothing made up for it. */
    boolean isIncomplete() {
        return !refusedWrite.isEmpty() || (!lastFailure.isEmpty() && edits == 0);
    }

    /** What was and was not done. */
    String account() {
        String done = Phrase.of("account.edits", edits).inEnglish();
        String failure = refusedWrite.isEmpty() ? lastFailure : refusedWrite;
        return failure.isEmpty() ? done : done + " A step failed: " + failure;
    }
}
