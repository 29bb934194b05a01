package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import okhttp3.HttpUrl;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Vendor;
import org.deckle.llm.http.Address;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Network;
import org.deckle.llm.http.Protocol;
import org.deckle.llm.http.Server;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether a server passes a model's requests on to another computer, as Ollama does for a cloud model under any
 * name and in any protocol. Only the model's name is sent.
 */
public final class Forwarding {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MOST_HOPS = 3;
    /** After these the question is still open. Any other failure shows a server that is no Ollama, or no such model. */
    private static final Set<ErrorCode> UNANSWERED = Set.of(
            ErrorCode.SERVER_ERROR,
            ErrorCode.RATE_LIMITED,
            ErrorCode.DROPPED,
            ErrorCode.BAD_RESPONSE,
            ErrorCode.STOPPED);

    private final Server server;
    private final Cancellation cancellation;
    private boolean unanswered;

    private Forwarding(Server server, Cancellation cancellation) {
        this.server = server;
        this.cancellation = cancellation;
    }

    /** Blocks. It throws if the server may be an Ollama and does not say, since the text could then go anywhere. */
    public static Optional<String> host(Connection connection, Network network, Cancellation cancellation)
            throws ModelException {
        Connection next = connection;
        for (int hops = 0; hops < MOST_HOPS; hops++) {
            JsonNode model = new Forwarding(new Server(next, network), cancellation).model(network.localOnly());
            String remote = Json.string(model, "remote_host").strip();
            Optional<HttpUrl> address = Address.parse(remote);
            if (remote.isEmpty()) {
                return Optional.empty();
            }
            if (address.filter(Address::isThisComputer).isEmpty()) {
                return Optional.of(address.map(HttpUrl::host).orElse(remote));
            }
            if (!connection.isLocal()) {
                // It stays on that other computer, which cannot be asked further from here.
                return Optional.empty();
            }
            next = new Connection(Protocol.OLLAMA, remote, Json.string(model, "remote_model"), "");
            if (next.cloudHost().isPresent()) {
                return next.cloudHost();
            }
        }
        throw untold();
    }

    private JsonNode model(boolean strict) throws ModelException {
        if (Vendor.at(server.chatEndpoint()).isService()) {
            return Json.object();
        }
        JsonNode shown = ask("/api/show", Json.object().put("model", server.model()));
        if (shown.has("remote_host")) {
            return shown;
        }
        boolean open = unanswered;
        JsonNode tags = ask("/api/tags", null).path("models");
        Optional<JsonNode> listed = Listing.entry(tags, server.model());
        if (listed.isEmpty()
                && open
                && (strict
                        || server.protocol() == Protocol.OLLAMA
                        || tags.isArray()
                        || ask("/api/version", null).has("version"))) {
            throw untold();
        }
        return listed.orElse(shown);
    }

    private JsonNode ask(String path, @Nullable JsonNode body) throws ModelException {
        try {
            return server.json(Address.atRoot(server.chatEndpoint(), path), body, cancellation.within(PATIENCE));
        } catch (ModelException e) {
            if (cancellation.isCancelled() || Catalogue.HOPELESS.contains(e.code())) {
                throw e;
            }
            unanswered |= UNANSWERED.contains(e.code());
            return Json.object();
        }
    }

    private static ModelException untold() {
        return new ModelException(ErrorCode.UNREACHABLE, Phrase.of("failure.forwarding_untold"));
    }
}
