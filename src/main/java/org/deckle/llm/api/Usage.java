package org.deckle.llm.api;

/** The tokens of a request, cached ones too, and of its answer, as the server counted them. 0 is not told. */
public record Usage(int input, int output) {
    public static final Usage UNTOLD = new Usage(0, 0);
}
