package org.deckle.llm.api;

/**
 * What a server tells of a model.
 *
 * @param window in tokens; 0 if it does not tell
 * @param longestAnswer in tokens; 0 if it does not tell
 * @param lacksTools whether it says that the model cannot be given tools
 * @param alwaysThinks whether the model takes a level of thinking, and ignores a request for none
 * @param sees whether it is known to take pictures. Some servers drop one in silence, and the model then makes it up.
 */
public record ModelCapabilities(
        int window, int longestAnswer, boolean lacksTools, boolean alwaysThinks, boolean sees, Vendor vendor) {
    public static final ModelCapabilities UNKNOWN = new ModelCapabilities(0, 0, false, false, false, Vendor.UNKNOWN);

    public ModelCapabilities withWindow(int tokens) {
        return new ModelCapabilities(tokens, longestAnswer, lacksTools, alwaysThinks, sees, vendor);
    }

    public ModelCapabilities from(Vendor known) {
        return new ModelCapabilities(window, longestAnswer, lacksTools, alwaysThinks, sees, known);
    }
}
