package org.deckle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.tools.Desk.assertError;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.testing.memory.InMemoryDocument;
import org.deckle.tools.call.Mode;
import org.deckle.tools.call.ToolSettings;
import org.deckle.tools.session.Checkpoint;
import org.deckle.tools.session.DocumentThread;

/** A {@link Desk} without Writer: the real tools on an in-memory document, untracked and uncut at first. */
final class MemoryDesk {
    final InMemoryDocument document;
    final Toolbox tools;
    private ToolSettings settings = new ToolSettings(0, Mode.EDIT, "Deckle");

    MemoryDesk(String body) {
        this(body, Checkpoint.NEW);
    }

    MemoryDesk(String body, Checkpoint earlier) {
        document = new InMemoryDocument(Desk.odt(body));
        tools = new Toolbox(document, DocumentThread.CALLER, () -> settings, earlier);
    }

    void set(Mode mode, int budget) {
        settings = new ToolSettings(budget, mode, settings.author());
    }

    /** From here on the calls are a model's, which pass more guards than a macro's. */
    void beginModelTurn() {
        tools.beginTurn();
        tools.situation();
    }

    JsonNode call(String tool, Object... arguments) {
        Map<Object, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < arguments.length; i += 2) {
            named.put(arguments[i], arguments[i + 1]);
        }
        return tools.call(tool, new ObjectMapper().valueToTree(named).toString())
                .body();
    }

    JsonNode ok(String tool, Object... arguments) {
        JsonNode result = call(tool, arguments);
        assertThat(result.path("status").asText()).as(result.toString()).isEqualTo("ok");
        return result;
    }

    /** Expects the status "unchanged", and that it is true. */
    void unchanged(String tool, Object... arguments) {
        Object before = document.state();
        JsonNode result = call(tool, arguments);
        assertThat(result.path("status").asText()).as(result.toString()).isEqualTo("unchanged");
        assertThat(document.state()).isEqualTo(before);
    }

    /** Expects an error, and that the document stays as it is. */
    JsonNode fails(String code, String tool, Object... arguments) {
        Object before = document.state();
        JsonNode result = call(tool, arguments);
        assertError(result, code);
        assertThat(document.state()).isEqualTo(before);
        return result;
    }

    JsonNode only(String search) {
        JsonNode matches = ok("find_text", "search", search).get("matches");
        assertThat(matches).hasSize(1);
        return matches.get(0);
    }

    JsonNode read(Object... arguments) {
        return ok("get_markdown", arguments);
    }

    String markdown(Object... arguments) {
        return read(arguments).get("markdown").asText().stripTrailing();
    }

    JsonNode write(String markdown, Object... arguments) {
        return ok("apply_markdown", with(markdown, arguments));
    }

    JsonNode refused(String code, String markdown, Object... arguments) {
        return fails(code, "apply_markdown", with(markdown, arguments));
    }

    /** The body's paragraphs, with a slash between them. */
    String text() {
        return String.join("/", document.text().lines().toList());
    }

    static String locked(String body) {
        return "<text:section text:name=\"S\" text:protected=\"true\">" + body + "</text:section>";
    }

    private static Object[] with(String markdown, Object... arguments) {
        return Stream.concat(Stream.of(arguments), Stream.of("markdown", markdown))
                .toArray();
    }
}
