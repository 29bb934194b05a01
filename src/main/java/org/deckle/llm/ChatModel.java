package org.deckle.llm;

import java.util.List;
import java.util.function.Consumer;

/** A language model behind a server. One instance may serve several threads at once. */
public interface ChatModel {
    /** Sends nothing yet: a bad address or key is reported by the first request. */
    static ChatModel at(Connection connection) {
        return new ChatCompletions(connection);
    }

    /** Blocks until the answer is whole, passing on its pieces as they arrive, on the caller's thread. */
    Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException;

    /** The names of all the models that the server offers, in alphabetical order. Blocks. */
    List<String> alternatives(Cancellation cancellation) throws ModelException;

    /** The same model, with standing instructions after each system prompt. */
    default ChatModel following(String instructions) {
        return instructions.isBlank() ? this : new Instructed(this, instructions.strip());
    }
}
