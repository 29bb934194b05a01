package org.deckle.llm.api;

import org.deckle.text.Phrase;

/**
 * A model's answer to one request. The message's text holds no reasoning.
 *
 * @param reasoned whether there was reasoning besides
 */
public record Answer(Message.Assistant message, Finish finish, boolean reasoned, Usage usage) {
    public enum Finish {
        COMPLETE,
        OUT_OF_TOKENS,
        FILTERED
    }

    /** Returns the message, unless it is cut off or holds neither text nor calls. */
    public Message.Assistant usable() throws ModelException {
        if (finish == Finish.OUT_OF_TOKENS) {
            throw ModelException.of(ErrorCode.CUT_OFF);
        }
        if (finish == Finish.FILTERED) {
            throw ModelException.of(ErrorCode.FILTERED);
        }
        if (isEmpty()) {
            throw new ModelException(
                    ErrorCode.EMPTY_ANSWER, Phrase.of(reasoned ? "failure.only_reasoning" : "failure.empty_answer"));
        }
        return message;
    }

    public boolean isEmpty() {
        return message.text().isBlank() && message.calls().isEmpty();
    }
}
