package org.deckle.agent;

import java.util.Optional;
import org.deckle.llm.api.ModelException;
import org.deckle.text.Phrase;

/**
 * How a message was answered.
 *
 * @param text the model's last words, which were also streamed; empty if it failed
 * @param rounds requests sent to the model
 * @param edits tool calls that changed the document
 * @param code empty if the model finished; else why not: "stopped", "round_limit", or a model server's failure
 * @param cause the cause and the cure, if it failed
 * @param incomplete whether a call failed and nothing made up for it
 * @param notice all this in English, where there is something to say: the cause and the cure of a
 *     failure with what was and was not done, or an edit that was refused, whatever the model says of it
 */
public record Reply(
        String text, int rounds, int edits, String code, Optional<Phrase> cause, boolean incomplete, String notice) {
    static Reply finished(String text, int rounds, TurnOutcome outcome) {
        String notice = text.isEmpty()
                ? "The model ended without a word. " + outcome.account()
                : outcome.isIncomplete() ? outcome.account() : "";
        return new Reply(text, rounds, outcome.edits(), "", Optional.empty(), outcome.isIncomplete(), notice);
    }

    static Reply failed(int rounds, TurnOutcome outcome, ModelException failure) {
        return new Reply(
                "",
                rounds,
                outcome.edits(),
                failure.code().key(),
                Optional.of(failure.phrase()),
                outcome.isIncomplete(),
                failure.getMessage() + " " + outcome.account());
    }

    public boolean failed() {
        return !code.isEmpty();
    }
}
