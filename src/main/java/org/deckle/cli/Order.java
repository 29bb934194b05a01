package org.deckle.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * One command of the macro service, for a headless office to carry out.
 *
 * @param sources the files to attach first, as they were typed
 */
record Order(String command, ObjectNode arguments, ObjectNode settings, List<String> sources) {
    Order(String command, ObjectNode arguments, ObjectNode settings) {
        this(command, arguments, settings, List.of());
    }

    /** For what needs no model. */
    Order(String command, ObjectNode arguments) {
        this(command, arguments, JsonNodeFactory.instance.objectNode());
    }

    /** As the office takes it. */
    ObjectNode on(Path file, HeadlessOffice office) throws IOException, Failure {
        // Writer would put a lock file beside the original, or find that of a Writer that has it open.
        Path copy = Files.copy(file, office.scratch("input-" + UUID.randomUUID()));
        FlatLinks.rebase(copy, file, copy);
        ObjectNode order = JsonNodeFactory.instance
                .objectNode()
                .put("command", command)
                .put("input", copy.toUri().toString())
                .put("base", file.toUri().toString())
                .put("answers", answersFolder().toUri().toString());
        order.set("arguments", arguments);
        order.set("settings", settings);
        for (String source : sources) {
            order.withArrayProperty("attach").add(Input.readable(source).toUri().toString());
        }
        return order;
    }

    private static Path answersFolder() {
        String cache = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        return (cache.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache))
                .resolve("deckle")
                .resolve("jobs");
    }
}
