package org.deckle.llm.api;

/**
 * What a server tells of a model.
 *
 * @param window in tokens; 0 if it does not tell
 * @param longestAnswer in tokens; 0 if it does not tell
 * @param lacksTools whether it says that the model cannot be given tools
 * @param alwaysThinks whether the model takes a level of thinking, and ignores a request for none
 */
public record Facts(int window, int longestAnswer, boolean lacksTools, boolean alwaysThinks, Vendor vendor) {
    public static final Facts UNKNOWN = new Facts(0, 0, false, false, Vendor.UNKNOWN);

    public Facts withWindow(int tokens) {
        return new Facts(tokens, longestAnswer, lacksTools, alwaysThinks, vendor);
    }

    public Facts from(Vendor known) {
        return new Facts(window, longestAnswer, lacksTools, alwaysThinks, known);
    }
}
