package org.deckle.llm;

/**
 * A model's answer to one request. The message's text holds no reasoning.
 *
 * @param reasoned whether there was reasoning besides
 */
public record Answer(Message.Assistant message, Finish finish, boolean reasoned) {
    public enum Finish {
        COMPLETE,
        OUT_OF_TOKENS,
        FILTERED
    }

    /** Returns the message, unless it is cut off or holds neither text nor calls. */
    public Message.Assistant usable() throws ModelException {
        if (finish == Finish.OUT_OF_TOKENS) {
            throw new ModelException(
                    "cut_off",
                    "The model ran out of room before it finished. Ask for a smaller part at a time, or raise the"
                            + " context window or the output limit on the server.");
        }
        if (finish == Finish.FILTERED) {
            throw new ModelException(
                    "filtered", "The server's content filter stopped the answer. Try other wording or another model.");
        }
        if (isEmpty()) {
            throw new ModelException(
                    "empty_answer",
                    (reasoned ? "The model reasoned but gave no answer." : "The model's answer was empty.")
                            + " Try again, ask for a smaller part, or use another model.");
        }
        return message;
    }

    public boolean isEmpty() {
        return message.text().isBlank() && message.calls().isEmpty();
    }
}
