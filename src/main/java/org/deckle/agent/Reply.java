package org.deckle.agent;

/**
 * How a message was answered.
 *
 * @param text the model's last words, which were also streamed; empty if it failed
 * @param rounds requests sent to the model
 * @param edits tool calls that changed the document
 * @param code empty if the model finished; else why not: "stopped", "round_limit", or a model server's failure
 * @param notice Deckle's own words for the user, to be shown whenever there are any: the cause and the cure of a
 *     failure with what was and was not done, or an edit that was refused, whatever the model says of it
 */
public record Reply(String text, int rounds, int edits, String code, String notice) {
    public boolean failed() {
        return !code.isEmpty();
    }
}
