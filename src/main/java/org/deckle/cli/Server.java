package org.deckle.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The model and its server. The key is no option, since other users can read a command line. */
final class Server {
    @Option(
            names = "--url",
            paramLabel = "ADDRESS",
            defaultValue = "${env:DECKLE_URL:-}",
            description = "The model server. Or set DECKLE_URL. A key comes from DECKLE_API_KEY.")
    private String url = "";

    @Option(
            names = "--model",
            paramLabel = "NAME",
            defaultValue = "${env:DECKLE_MODEL:-}",
            description = "Or set DECKLE_MODEL.")
    private String model = "";

    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            description = "openai (the default), ollama, anthropic or responses.")
    private @Nullable String protocol;

    @Option(names = "--context-window", paramLabel = "TOKENS", description = "The model's context window.")
    private @Nullable String window;

    @Option(
            names = "--parallel",
            paramLabel = "COUNT",
            description = "Requests at once: by default 1 for a server on this computer, and else 4.")
    private @Nullable String parallel;

    @Option(
            names = "--certificate",
            paramLabel = "SHA256",
            description = "The fingerprint of a self-signed certificate to trust.")
    private @Nullable String certificate;

    @Option(
            names = "--thinking",
            paramLabel = "WHERE",
            description = "Where the model may think: chat (the default), on or off.")
    private @Nullable String thinking;

    @Option(
            names = "--allow-data-collection",
            description = "Let OpenRouter use providers that store the text and train on it.")
    private boolean dataCollection;

    @Option(names = "--author", paramLabel = "NAME", description = "The name on tracked changes.")
    private @Nullable String author;

    ObjectNode settings(boolean trackChanges) throws Failure {
        if (url.isBlank()) {
            throw new Failure(
                    Exit.BAD_INPUT,
                    "not_configured",
                    "Name the model server, as in --url http://localhost:11434 --model NAME.");
        }
        return JsonNodeFactory.instance
                .objectNode()
                .put("url", url)
                .put("model", model)
                .put("protocol", protocol)
                .put("api_key", System.getenv("DECKLE_API_KEY"))
                .put("context_window", window)
                .put("parallel", parallel)
                .put("certificate", certificate)
                .put("thinking", thinking)
                .put("allow_data_collection", dataCollection)
                .put("author", author)
                .put("track_changes", trackChanges);
    }
}
