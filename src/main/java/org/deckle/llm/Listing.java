package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.llm.api.Json;

/** Reads a server's list of models. */
final class Listing {
    private Listing() {}

    /** The model's entry, under any of the names that servers take for it. */
    static Optional<JsonNode> entry(JsonNode models, String model) {
        List<String> names = List.of(model, model + ":latest", "models/" + model);
        return models.valueStream()
                .filter(entry -> names.stream().anyMatch(name(entry)::equalsIgnoreCase))
                .findFirst()
                .or(() -> models.valueStream()
                        .filter(entry -> entry.path("aliases")
                                .valueStream()
                                .anyMatch(it -> it.asText().equals(model)))
                        .findFirst());
    }

    static String name(JsonNode entry) {
        return Stream.of("id", "key", "name", "model")
                .map(field -> Json.string(entry, field))
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse("");
    }
}
