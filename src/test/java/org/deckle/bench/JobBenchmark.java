package org.deckle.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.deckle.testing.Book;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.Translator;

/** The program behind {@code scripts/bench-jobs}. */
public final class JobBenchmark {
    private JobBenchmark() {}

    /** The one argument, if any, is a book to use in place of the generated one. */
    public static void main(String[] arguments) {
        try (Office office = Office.start();
                var server = new ScriptedServer()) {
            ScriptedServer.Step second = (request, exchange) -> Thread.sleep(1000);
            server.otherwise(second.then(Translator.step()));
            double eight = seconds(office, server, arguments, 8);
            double one = seconds(office, server, arguments, 1);
            System.out.printf(Locale.ROOT, "Eight at a time are %.1f times as fast as one.%n", one / eight);
        }
        System.exit(0);
    }

    private static double seconds(Office office, ScriptedServer server, String[] arguments, int parallel) {
        try (OpenDocument book = arguments.length > 0
                ? office.open(Path.of(arguments[0]))
                : Book.of(300).open(office)) {
            int earlier = server.requests().size();
            long start = System.nanoTime();
            JsonNode result = book.assistant()
                    .with(Map.of("url", server.url(), "model", "slow", "parallel", parallel, "track_changes", false))
                    .call("translate", Map.of("language", "Danish", "scope", "full"));
            double seconds = (System.nanoTime() - start) / 1e9;
            if (!result.path("status").asText().equals("ok")) {
                throw new IllegalStateException(result.path("message").asText());
            }
            System.out.printf(
                    Locale.ROOT,
                    "%d at a time: %.1f s for %d requests and %d paragraphs%n",
                    parallel,
                    seconds,
                    server.requests().size() - earlier,
                    result.path("counts").path("total").asInt());
            return seconds;
        }
    }
}
