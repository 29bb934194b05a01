package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.Json;
import org.deckle.llm.api.ModelCapabilities;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.api.Vendor;
import org.deckle.llm.http.Address;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Network;
import org.deckle.llm.http.Protocol;
import org.deckle.llm.http.Server;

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
    static final Set<ErrorCode> HOPELESS = Set.of(
            ErrorCode.UNREACHABLE,
            ErrorCode.TLS,
            ErrorCode.LOCAL_ONLY,
            ErrorCode.NOT_APPROVED,
            ErrorCode.NOT_CONFIGURED);

    /** These refuse a picture that the model cannot take, and do not drop it. */
    private static final Set<Vendor> SEEING = Set.of(Vendor.OPENAI, Vendor.AZURE, Vendor.ANTHROPIC, Vendor.GEMINI);

    private static final int MOST_PAGES = 50;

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
                    .map(Listing::name)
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
    public ModelCapabilities facts(Cancellation cancellation) throws ModelException {
        Cancellation limited = cancellation.within(PATIENCE);
        return server.protocol() == Protocol.OLLAMA ? ofOllama(limited) : ofListing(limited);
    }

    private ModelCapabilities ofOllama(Cancellation cancellation) throws ModelException {
        JsonNode shown = shown(cancellation);
        JsonNode about = shown.path("model_info");
        return new ModelCapabilities(
                about.path(Json.string(about, "general.architecture") + ".context_length")
                        .asInt(),
                0,
                lacks(shown.path("capabilities"), "tools"),
                alwaysThinks(shown),
                has(shown.path("capabilities"), "vision"),
                Vendor.OLLAMA);
    }

    private JsonNode shown(Cancellation cancellation) throws ModelException {
        return optional(
                () -> server.json(beside("/api/show"), Json.object().put("model", server.model()), cancellation));
    }

    private static boolean alwaysThinks(JsonNode shown) {
        return Stream.of(
                        Json.string(shown.path("model_info"), "general.architecture"),
                        shown.at("/details/family").asText())
                .anyMatch(family -> family.matches("gpt-?oss"));
    }

    private ModelCapabilities ofListing(Cancellation cancellation) throws ModelException {
        Vendor vendor = Vendor.at(server.chatEndpoint());
        JsonNode entry = entry(vendor, cancellation);
        var listed = new ModelCapabilities(
                WINDOW_FIELDS.stream()
                        .mapToInt(field -> entry.at(field).asInt())
                        .filter(it -> it > 0)
                        .findFirst()
                        .orElse(0),
                entry.path("max_tokens").asInt(),
                lacks(entry.path("supported_parameters"), "tools")
                        || !entry.at("/capabilities/function_calling").asBoolean(true),
                false,
                SEEING.contains(vendor)
                        || has(entry.at("/architecture/input_modalities"), "image")
                        || entry.at("/capabilities/vision").asBoolean(),
                !vendor.isService() && entry.has("max_model_len") ? Vendor.VLLM : vendor);
        boolean told = listed.window() > 0 && !entry.has("meta");
        return vendor.isService() || told ? listed : ofLocalServer(listed, cancellation);
    }

    private JsonNode entry(Vendor vendor, Cancellation cancellation) throws ModelException {
        JsonNode all = optional(() -> listed(cancellation));
        Optional<JsonNode> own = own(all);
        if (own.isPresent()) {
            return own.get();
        }
        if (server.protocol() == Protocol.ANTHROPIC) {
            // The list leaves out aliases, which only this resolves.
            JsonNode resolved = get(
                    server.modelsEndpoint()
                            .newBuilder()
                            .addPathSegment(server.model())
                            .build(),
                    cancellation);
            if (resolved.has("id")) {
                return resolved;
            }
        }
        // llama-server answers to any name.
        return all.size() == 1 && !vendor.isService() ? all.path(0) : Json.object();
    }

    /** llama-server, LM Studio and Ollama tell only on paths of their own. */
    private ModelCapabilities ofLocalServer(ModelCapabilities listed, Cancellation cancellation) throws ModelException {
        JsonNode props = get(
                beside("/props")
                        .newBuilder()
                        .addQueryParameter("model", server.model())
                        .build(),
                cancellation);
        if (props.has("default_generation_settings") || props.has("chat_template_caps")) {
            return new ModelCapabilities(
                    props.at("/default_generation_settings/n_ctx").asInt(listed.window()),
                    0,
                    !props.at("/chat_template_caps/supports_tools").asBoolean(true),
                    false,
                    props.at("/modalities/vision").asBoolean(),
                    Vendor.LLAMA_SERVER);
        }
        Optional<Integer> inStudio = studiosWindow(cancellation);
        if (inStudio.isPresent()) {
            return listed.withWindow(inStudio.get()).from(Vendor.LM_STUDIO);
        }
        JsonNode running = get(beside("/api/ps"), cancellation).path("models");
        JsonNode shown = running.isArray() ? shown(cancellation) : Json.object();
        return running.isArray()
                ? new ModelCapabilities(
                        own(running)
                                .map(it -> it.path("context_length").asInt(OLLAMAS_WINDOW))
                                .orElse(OLLAMAS_WINDOW),
                        0,
                        listed.lacksTools(),
                        alwaysThinks(shown),
                        has(shown.path("capabilities"), "vision"),
                        Vendor.OLLAMA)
                : listed;
    }

    /** Empty for another server, and 0 for a model that is not loaded: its largest window is not the one it will get. */
    private Optional<Integer> studiosWindow(Cancellation cancellation) throws ModelException {
        JsonNode models = get(beside("/api/v1/models"), cancellation).path("models");
        if (models.isArray()) {
            JsonNode instance = models.valueStream()
                    .flatMap(model -> own(model.path("loaded_instances")).stream())
                    .findFirst()
                    .orElseGet(() -> own(models).orElseGet(Json::object).at("/loaded_instances/0"));
            return Optional.of(instance.at("/config/context_length").asInt());
        }
        // Before version 0.4.
        return own(get(beside("/api/v0/models"), cancellation).path("data"))
                .map(model -> model.path("loaded_context_length").asInt());
    }

    /** Anthropic's list comes in pages. */
    private JsonNode listed(Cancellation cancellation) throws ModelException {
        HttpUrl.Builder url = server.modelsEndpoint().newBuilder();
        if (server.protocol() == Protocol.ANTHROPIC) {
            url.setQueryParameter("limit", "1000");
        }
        ArrayNode all = Json.object().arrayNode();
        String after = "";
        for (int pages = 0; pages < MOST_PAGES; pages++) {
            JsonNode page = server.json(url.build(), null, cancellation);
            JsonNode models = page.path(server.protocol() == Protocol.OLLAMA ? "models" : "data");
            // Ollama sends null where it has none.
            if (!models.isArray() && !models.isNull()) {
                throw server.failures(url.build()).notAModelServer();
            }
            models.forEach(all::add);
            String last = Json.string(page, "last_id");
            if (!page.path("has_more").asBoolean() || last.isEmpty() || last.equals(after)) {
                break;
            }
            after = last;
            url.setQueryParameter("after_id", last);
        }
        return all;
    }

    private Optional<JsonNode> own(JsonNode models) {
        return Listing.entry(models, server.model());
    }

    private static boolean lacks(JsonNode list, String item) {
        return list.isArray() && !has(list, item);
    }

    private static boolean has(JsonNode list, String item) {
        return list.valueStream().anyMatch(it -> it.asText().equals(item));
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
