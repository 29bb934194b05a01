package org.deckle.settings;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.deckle.agent.Limits;
import org.deckle.commands.AnswerStore;
import org.deckle.commands.Job;
import org.deckle.commands.ModelProfile;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.Usage;
import org.deckle.text.Tokens;

/**
 * A model that is ready for one request of the user's.
 *
 * @param settings with the context window that is in force
 * @param instructions the standing ones, which the model adds to each prompt
 */
public record ConnectedModel(ChatModel model, Settings settings, String instructions, boolean sees) {
    private static final int PARALLEL_WHEN_HOSTED = 4;

    /** The same, telling of the tokens in each request and answer: the server's count, or else Deckle's guess. */
    public ConnectedModel counting(IntConsumer tokens) {
        ChatModel counted = (prompt, progress, cancellation) -> {
            var thoughts = new AtomicInteger();
            var answered = new AtomicBoolean();
            int input = prompt.tokens();

            int output = 0;
            try {
                Answer answer = model.answer(
                        prompt,
                        progress.andThen(delta -> {
                            answered.set(true);
                            thoughts.addAndGet(
                                    delta instanceof Delta.Reasoning thought ? Tokens.in(thought.text()) : 0);
                        }),
                        cancellation);
                answered.set(true);

                Usage usage = answer.usage();
                input = usage.input() > 0 ? usage.input() : input;
                output = usage.output() > 0
                        ? usage.output()
                        : thoughts.get() + answer.message().withoutReasoning().tokens();
                return answer;
            } finally {
                // A request that was refused, or never arrived, has cost nothing.
                tokens.accept(answered.get() ? input + (output > 0 ? output : thoughts.get()) : 0);
            }
        };
        return new ConnectedModel(counted, settings, instructions, sees);
    }

    public Limits forChat() {
        return new Limits(settings.maxRounds(), room());
    }

    public Job.Setup forJobs(AnswerStore store) {
        int parallel = settings.parallel() > 0
                ? settings.parallel()
                : settings.connection().isLocal() ? 1 : PARALLEL_WHEN_HOSTED;
        return new Job.Setup(
                settings.thinking() == Thinking.ON ? model : model.withoutThinking(),
                settings.text(Setting.MODEL) + "\n" + instructions,
                room(),
                parallel,
                store,
                ModelProfile.of(settings.text(Setting.MODEL)),
                !instructions.isBlank());
    }

    private int room() {
        return settings.window() - Tokens.in(instructions);
    }
}
