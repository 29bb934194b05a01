package org.deckle.llm;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.StringWriter;
import java.util.List;
import okhttp3.Request;

/** Asks a server which models it has. */
final class Models {
    private Models() {}

    static List<String> list(Request request, Failures failures, Cancellation cancellation) throws ModelException {
        JsonNode answer = Http.stream(request, failures, cancellation, body -> {
            var text = new StringWriter();
            body.transferTo(text);
            return Json.parse(text.toString());
        });
        // Ollama sends null where it has none.
        JsonNode models = answer.path("data");
        if (!models.isArray() && !models.isNull()) {
            throw failures.notAModelServer();
        }
        return models.valueStream()
                .map(model -> Json.string(model, "id"))
                .filter(name -> !name.isBlank())
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }
}
