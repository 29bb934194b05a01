package org.deckle.llm.api;

import java.util.function.Consumer;

/** A language model behind a server. One instance may serve several threads at once. */
public interface ChatModel {
    /** Blocks until the answer is whole, passing on its pieces as they arrive, on the caller's thread. */
    Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException;

    /** The same model, asked to think as little as it can. */
    default ChatModel withoutThinking() {
        return (prompt, progress, cancellation) ->
                answer(new Prompt(prompt.system(), prompt.messages(), prompt.tools(), false), progress, cancellation);
    }

    /** The same model, with standing instructions after each system prompt. A request with none gets none. */
    default ChatModel following(String instructions) {
        String added =
                instructions.isBlank() ? "" : "\n\nStanding instructions from the user:\n" + instructions.strip();
        return (prompt, progress, cancellation) -> answer(
                new Prompt(
                        prompt.system().isEmpty() ? "" : prompt.system() + added,
                        prompt.messages(),
                        prompt.tools(),
                        prompt.thinking()),
                progress,
                cancellation);
    }
}
