package org.deckle.llm;

import java.util.function.Consumer;

/** A language model behind a server. One instance may serve several threads at once. */
public interface ChatModel {
    /** Sends nothing yet: a bad address or key is reported by the first request. */
    static ChatModel at(Connection connection) {
        return new ChatCompletions(connection);
    }

    /** Blocks until the answer is whole, passing on its pieces as they arrive, on the caller's thread. */
    Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException;
}
