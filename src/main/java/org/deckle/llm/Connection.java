package org.deckle.llm;

/** A server and a model, as the user typed them. An empty key sends none. */
public record Connection(String url, String model, String apiKey) {
    /** Leaves out the key, and the address, which may hold one. */
    @Override
    public String toString() {
        return "Connection[model=" + model + "]";
    }
}
