package org.deckle.llm;

import java.util.function.Consumer;
import okhttp3.HttpUrl;

/** A language model behind a server. One instance may serve several threads at once. */
public interface ChatModel {
    /** Blocks until the answer is whole, passing on its pieces as they arrive, on the caller's thread. */
    Answer answer(Prompt prompt, Consumer<Delta> progress, Cancellation cancellation) throws ModelException;

    /** Sends nothing yet: a bad address or key is reported by the first request. */
    static ChatModel at(Connection connection, Network network, Facts facts) {
        var server = new Server(connection, network);
        Wire wire = connection.protocol().wire();
        return (prompt, progress, cancellation) -> {
            HttpUrl url = server.chatEndpoint();
            var exchange =
                    new Wire.Exchange(prompt, url, server.model(), Address.shown(url) + " " + server.model(), facts);
            Reading reading = wire.reading(exchange, server.failures(url), progress);
            return server.stream(url, wire.body(exchange), cancellation, reading::read);
        };
    }

    /** The same model, with standing instructions after each system prompt. */
    default ChatModel following(String instructions) {
        String added =
                instructions.isBlank() ? "" : "\n\nStanding instructions from the user:\n" + instructions.strip();
        return (prompt, progress, cancellation) ->
                answer(new Prompt(prompt.system() + added, prompt.messages(), prompt.tools()), progress, cancellation);
    }
}
