package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** Asks a server which models it has, and what it knows of one. Each call blocks. */
public final class Catalogue {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    /** What Ollama gives a model on most computers, unless it is asked in its own protocol. */
    private static final int OLLAMAS_WINDOW = 4096;

    private static final List<String> WINDOW_FIELDS = List.of(
            "/meta/n_ctx",
            "/max_model_len",
            "/context_length",
            "/max_context_length",
            "/context_window",
            "/max_input_tokens");
    /** After these, asking again would only fail again, and as slowly. */
    private static final Set<String> HOPELESS =
            Set.of("unreachable", "tls", "local_only", "not_approved", "not_configured");

    private final Server server;

    public Catalogue(Connection connection, Network network) {
        this.server = new Server(connection, network);
    }

    /** The names of the models that can chat, in alphabetical order. */
    public List<String> models(Cancellation cancellation) throws ModelException {
        Cancellation limited = cancellation.within(PATIENCE);
        try {
            return listed(limited)
                    .valueStream()
                    .map(Catalogue::name)
                    .filter(name ->
                            !name.isBlank() && !name.toLowerCase(Locale.ROOT).contains("embed"))
                    .distinct()
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .toList();
        } catch (ModelException e) {
            throw limited.isCancelled() && !cancellation.isCancelled()
                    ? server.failures(server.modelsEndpoint()).late()
                    : e;
        }
    }

    /** What a server does not tell in time stays unknown. In Ollama's protocol, the window is the most that can be set. */
    public Facts facts(Cancellation cancellation) throws ModelException {
        Cancellation limited = cancellation.within(PATIENCE);
        return server.protocol() == Protocol.OLLAMA ? ofOllama(limited) : ofListing(limited);
    }

    private Facts ofOllama(Cancellation cancellation) throws ModelException {
        JsonNode shown = optional(
                () -> server.json(beside("/api/show"), Json.object().put("model", server.model()), cancellation));
        JsonNode about = shown.path("model_info");
        return new Facts(
                about.path(Json.string(about, "general.architecture") + ".context_length")
                        .asInt(),
                0,
                lacks(shown.path("capabilities"), "tools"));
    }

    private Facts ofListing(Cancellation cancellation) throws ModelException {
        JsonNode all = optional(() -> listed(cancellation));
        // llama-server answers to any name.
        JsonNode entry = own(all).orElse(all.size() == 1 ? all.path(0) : Json.object());
        var listed = new Facts(
                WINDOW_FIELDS.stream()
                        .mapToInt(field -> entry.at(field).asInt())
                        .filter(it -> it > 0)
                        .findFirst()
                        .orElse(0),
                entry.path("max_tokens").asInt(),
                lacks(entry.path("supported_parameters"), "tools")
                        || !entry.at("/capabilities/function_calling").asBoolean(true));
        boolean hosted = Preset.at(server.chatEndpoint())
                .filter(it -> !it.keyVariable().isEmpty())
                .isPresent();
        boolean told = listed.window() > 0 && !entry.has("meta");
        return hosted || told ? listed : ofLocalServer(listed, cancellation);
    }

    /** llama-server, LM Studio and Ollama tell only on paths of their own. */
    private Facts ofLocalServer(Facts listed, Cancellation cancellation) throws ModelException {
        JsonNode props = get(
                beside("/props")
                        .newBuilder()
                        .addQueryParameter("model", server.model())
                        .build(),
                cancellation);
        if (props.has("default_generation_settings") || props.has("chat_template_caps")) {
            return new Facts(
                    props.at("/default_generation_settings/n_ctx").asInt(listed.window()),
                    0,
                    !props.at("/chat_template_caps/supports_tools").asBoolean(true));
        }
        Optional<JsonNode> inStudio =
                own(get(beside("/api/v1/models"), cancellation).path("models"));
        if (inStudio.isPresent()) {
            return listed.withWindow(inStudio.get()
                    .at("/loaded_instances/0/config/context_length")
                    .asInt());
        }
        JsonNode running = get(beside("/api/ps"), cancellation).path("models");
        return running.isArray()
                ? listed.withWindow(own(running)
                        .map(it -> it.path("context_length").asInt(OLLAMAS_WINDOW))
                        .orElse(OLLAMAS_WINDOW))
                : listed;
    }

    private JsonNode listed(Cancellation cancellation) throws ModelException {
        HttpUrl url = server.modelsEndpoint();
        JsonNode models =
                server.json(url, null, cancellation).path(server.protocol() == Protocol.OLLAMA ? "models" : "data");
        // Ollama sends null where it has none.
        if (!models.isArray() && !models.isNull()) {
            throw server.failures(url).notAModelServer();
        }
        return models;
    }

    private Optional<JsonNode> own(JsonNode models) {
        List<String> names = List.of(server.model(), server.model() + ":latest", "models/" + server.model());
        return models.valueStream().filter(model -> names.contains(name(model))).findFirst();
    }

    private static String name(JsonNode model) {
        return Stream.of("id", "key", "name")
                .map(field -> Json.string(model, field))
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static boolean lacks(JsonNode list, String item) {
        return list.isArray() && list.valueStream().noneMatch(it -> it.asText().equals(item));
    }

    private HttpUrl beside(String path) throws ModelException {
        return Address.atRoot(server.chatEndpoint(), path);
    }

    private JsonNode get(HttpUrl url, Cancellation cancellation) throws ModelException {
        return optional(() -> server.json(url, null, cancellation));
    }

    private interface Question {
        JsonNode ask() throws ModelException;
    }

    /** Most servers know only some of these paths. Any fault that matters recurs in the real request. */
    private static JsonNode optional(Question question) throws ModelException {
        try {
            return question.ask();
        } catch (ModelException e) {
            if (HOPELESS.contains(e.code())) {
                throw e;
            }
            return Json.object();
        }
    }
}
