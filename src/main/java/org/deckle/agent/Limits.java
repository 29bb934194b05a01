package org.deckle.agent;

/**
 * The bounds of one reply.
 *
 * @param rounds requests to the model
 * @param window the tokens that a request and its answer can have together
 */
public record Limits(int rounds, int window) {
    public Limits {
        if (rounds < 1) {
            throw new IllegalArgumentException("There must be at least 1 round, not " + rounds);
        }
    }
}
