package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.http.Address;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Failures;
import org.deckle.llm.http.Network;
import org.deckle.llm.http.Server;
import org.deckle.text.Excerpt;
import org.deckle.text.Phrase;

/** Has Ollama fetch a model. One that was stopped goes on from where it was. */
public final class Download {
    /** In bytes, of all the parts that Ollama has named so far. */
    public record Progress(long done, long total) {}

    private Download() {}

    /** Blocks. Only a server on this computer is asked. */
    public static void of(String model, Connection ollama, Consumer<Progress> progress, Cancellation stop)
            throws ModelException {
        var server = new Server(ollama, Network.THIS_COMPUTER);
        HttpUrl url = Address.atRoot(server.chatEndpoint(), "/api/pull");
        Failures failures = server.failures(url);
        server.stream(url, Json.object().put("model", model), Integer.MAX_VALUE, stop, lines -> {
            Map<String, Progress> parts = new HashMap<>();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                JsonNode news = Json.parse(line);
                if (news.hasNonNull("error")) {
                    throw new ModelException(
                            ErrorCode.SERVER_ERROR,
                            Phrase.of("download.failed", Excerpt.opening(Json.string(news, "error"), 200)));
                }
                if (Json.string(news, "status").equals("success")) {
                    return true;
                }
                if (news.has("total")) {
                    parts.put(
                            Json.string(news, "digest"),
                            new Progress(
                                    news.path("completed").asLong(),
                                    news.path("total").asLong()));
                    progress.accept(new Progress(
                            parts.values().stream().mapToLong(Progress::done).sum(),
                            parts.values().stream().mapToLong(Progress::total).sum()));
                }
            }
            throw failures.dropped(null);
        });
    }
}
