package org.deckle.agent;

import org.deckle.llm.api.Usage;

/** Corrects Deckle's guess of the tokens by the server's last count. */
final class Gauge {
    private int guessed;
    private int counted;

    void note(int guess, Usage usage) {
        guessed = guess;
        counted = usage.input();
    }

    /**
     * How many guessed tokens fit in so many real ones. A low count frees only what it saw, and at most a third, since
     * new text may be denser and some servers leave out what they had cached.
     */
    int guessedIn(int real) {
        if (counted == 0) {
            return real;
        }
        return counted > guessed
                ? (int) ((long) real * guessed / counted)
                : real + Math.min(guessed - counted, Math.min(guessed, real) / 3);
    }
}
