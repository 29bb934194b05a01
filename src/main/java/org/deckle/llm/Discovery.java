package org.deckle.llm;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.http.Address;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Network;
import org.deckle.llm.http.Protocol;
import org.deckle.llm.http.Server;

/** Looks for model servers on this computer. */
public final class Discovery {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** A server that answered. Its connection names no model yet. */
    public record Found(Connection connection, List<String> models) {}

    private Discovery() {}

    /** Blocks. Servers that have models come first. An address on another computer is never asked. */
    public static List<Found> at(List<String> addresses) {
        return addresses.stream()
                .flatMap(address -> ask(address, Protocol.OLLAMA).or(() -> ask(address, Protocol.OPENAI)).stream())
                .sorted(Comparator.comparing(found -> found.models.isEmpty()))
                .toList();
    }

    private static Optional<Found> ask(String address, Protocol protocol) {
        var connection = new Connection(protocol, address, "", "");
        Cancellation limited = new Cancellation().within(PATIENCE);
        try {
            // llama-server imitates Ollama's list of models, but not the rest.
            var server = new Server(connection, Network.THIS_COMPUTER);
            if (protocol == Protocol.OLLAMA
                    && !server.json(Address.atRoot(server.chatEndpoint(), "/api/version"), null, limited)
                            .has("version")) {
                return Optional.empty();
            }
            return Optional.of(new Found(connection, new Catalogue(connection, Network.THIS_COMPUTER).models(limited)));
        } catch (ModelException noSuchServer) {
            return Optional.empty();
        }
    }
}
