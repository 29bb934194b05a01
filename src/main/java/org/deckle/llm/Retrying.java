package org.deckle.llm;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.deckle.llm.api.Answer;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ChatModel;
import org.deckle.llm.api.Delta;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Prompt;
import org.deckle.text.Phrase;

/**
 * Sends a request again after a failure that may pass. Tools run only once an answer is whole, so nothing is done twice.
 *
 * @param retries how often
 * @param notices hears of each wait
 */
public record Retrying(ChatModel model, int retries, Consumer<Phrase> notices) implements ChatModel {
    private static final Duration FIRST_WAIT = Duration.ofMillis(500);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    @Override
    public Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException {
        ModelException first = null;
        for (int attempt = 0; ; attempt++) {
            try {
                return model.answer(prompt, progress, cancellation);
            } catch (ModelException e) {
                if (!(e.detail() instanceof ModelException.Passing passing)) {
                    throw e;
                }
                // The first is the cause, and the later ones are often its effect.
                first = first == null ? e : first;
                Duration wait = passing.waitAsked().orElse(backOff(attempt));
                if (wait.compareTo(LONGEST_WAIT) > 0) {
                    throw new ModelException(
                            e.code(),
                            Phrase.of(
                                    "failure.long_wait",
                                    e.phrase(),
                                    wait.plusSeconds(59).toMinutes()),
                            e);
                }
                if (attempt >= retries) {
                    throw first;
                }
                progress.accept(new Delta.TextWithdrawn());
                notices.accept(Phrase.of(
                        "notice.retrying", passing.what(), wait.plusMillis(999).toSeconds(), attempt + 1, retries));
                cancellation.sleep(wait);
            }
        }
    }

    /** Spread a little, so that parallel requests do not all come back at once. */
    private static Duration backOff(int attempt) {
        double spread = 1 + ThreadLocalRandom.current().nextDouble() / 4;
        return Duration.ofMillis((long) (FIRST_WAIT.toMillis() * Math.pow(2, Math.min(attempt, 6)) * spread));
    }
}
