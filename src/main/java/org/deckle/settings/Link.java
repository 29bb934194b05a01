package org.deckle.settings;

import java.util.function.IntConsumer;
import org.deckle.agent.Limits;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Job;
import org.deckle.llm.Answer;
import org.deckle.llm.ChatModel;
import org.deckle.llm.Delta;
import org.deckle.text.Tokens;

/**
 * A model that is ready for one request of the user's.
 *
 * @param settings with the context window that is in force
 * @param instructions the standing ones, which the model adds to each prompt
 */
public record Link(ChatModel model, Settings settings, String instructions) {
    private static final int PARALLEL_WHEN_HOSTED = 4;

    /** The same, telling of the tokens in each request and answer by Deckle's own guess, since not all servers say. */
    public Link counting(IntConsumer tokens) {
        ChatModel counted = (prompt, progress, cancellation) -> {
            tokens.accept(prompt.tokens());
            Answer answer = model.answer(
                    prompt,
                    progress.andThen(delta ->
                            tokens.accept(delta instanceof Delta.Reasoning thought ? Tokens.in(thought.text()) : 0)),
                    cancellation);
            tokens.accept(answer.message().tokens());
            return answer;
        };
        return new Link(counted, settings, instructions);
    }

    public Limits forChat() {
        return new Limits(settings.maxRounds(), room());
    }

    public Job.Setup forJobs(AnswerStore store) {
        int parallel = settings.parallel() > 0
                ? settings.parallel()
                : settings.connection().isLocal() ? 1 : PARALLEL_WHEN_HOSTED;
        return new Job.Setup(model, settings.text(Setting.MODEL) + "\n" + instructions, room(), parallel, store);
    }

    private int room() {
        return settings.window() - Tokens.in(instructions);
    }
}
