package org.deckle.llm;

/**
 * What a server tells of a model.
 *
 * @param window in tokens; 0 if it does not tell
 * @param longestAnswer in tokens; 0 if it does not tell
 * @param lacksTools whether it says that the model cannot be given tools
 */
public record Facts(int window, int longestAnswer, boolean lacksTools) {
    public static final Facts UNKNOWN = new Facts(0, 0, false);

    public Facts withWindow(int tokens) {
        return new Facts(tokens, longestAnswer, lacksTools);
    }
}
