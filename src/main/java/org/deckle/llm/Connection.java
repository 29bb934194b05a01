package org.deckle.llm;

/** A server and a model, as the user typed them. An empty key sends none. */
public record Connection(String url, String model, String apiKey) {
    /** Whether the server is on this computer, as far as its address shows. */
    public boolean isLocal() {
        return Address.parse(url).filter(Address::isThisComputer).isPresent();
    }

    /** Leaves out the key, and the address, which may hold one. */
    @Override
    public String toString() {
        return "Connection[model=" + model + "]";
    }
}
