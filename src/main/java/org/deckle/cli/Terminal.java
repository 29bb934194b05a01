package org.deckle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.deckle.text.Excerpt;

/** Prints results on standard output, in UTF-8, and all else on standard error. */
final class Terminal {
    private static final int BAR = 24;
    private static final int MOST_LISTED = 20;

    private final PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    private final PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    // From Java 22 to 24 there is a console on a pipe too, which then gets the bar in place of lines.
    @SuppressWarnings("SystemConsoleNull")
    private final boolean interactive = System.console() != null;

    private final boolean json;
    private int tenthsShown = -1;
    private boolean inBar;

    Terminal(boolean json) {
        this.json = json;
    }

    /** A terminal gets a bar that is drawn over, and a log one line for each tenth. */
    void progress(JsonNode news) {
        if (news.has("notice")) {
            say(news.path("notice").asText());
            return;
        }
        double share = news.path("share").asDouble();
        int filled = (int) (share * BAR);
        String line = "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] "
                + news.path("progress").asText();
        if (interactive) {
            err.printf("\r%-79s", line);
            inBar = true;
        } else if ((int) (share * 10) > tenthsShown) {
            tenthsShown = (int) (share * 10);
            err.println(line);
        }
    }

    int fail(Failure failure) {
        report(failure.json());
        return failure.exit().code();
    }

    /** Returns the exit code. */
    int report(JsonNode result) {
        if (json) {
            say("");
            out.println(result);
            return Exit.of(result).code();
        }
        result.path("notes").forEach(note -> say(note.asText()));
        list(
                result.path("to_check"),
                row -> "To check: " + row.path("text").asText() + " "
                        + row.path("message").asText());
        list(
                result.path("left"),
                row -> "Left as it was (" + row.path("code").asText() + "): "
                        + row.path("text").asText());
        result.path("citations")
                .valueStream()
                .filter(row -> !row.path("found").asBoolean())
                .forEach(row -> say("Not in the document: “" + row.path("text").asText() + "”"));
        list(result.path("sections"), row -> "Section: " + row.path("path").asText());
        if (result.has("message")) {
            say("deckle: "
                    + result.path("message").asText().replaceAll("under Tools > Deckle > Settings", "in the options"));
        }
        say("");
        Stream.of("markdown", "reply", "table", "output", "summary")
                .filter(result::has)
                .forEach(key -> out.println(result.path(key).asText()));
        result.path("findings")
                .forEach(row -> out.println(plain("- " + row.path("text").asText() + " “"
                        + row.path("quotation").asText() + "”")));
        result.path("changes")
                .forEach(row -> out.println(plain(row.path("type").asText()
                        + (row.path("heading").asText().isEmpty()
                                ? ""
                                : " in " + Excerpt.opening(row.path("heading").asText(), 40))
                        + ": “"
                        + row.path("was").asText() + "” → “" + row.path("text").asText() + "”")));
        return Exit.of(result).code();
    }

    private void list(JsonNode rows, Function<JsonNode, String> line) {
        List<String> lines = rows.valueStream()
                .filter(row -> !row.path("code").asText().equals("not_reached"))
                .map(line)
                .toList();
        lines.stream().limit(MOST_LISTED).forEach(this::say);
        if (lines.size() > MOST_LISTED) {
            say("… and " + (lines.size() - MOST_LISTED) + " more, which --json lists.");
        }
    }

    /** A document or a server must not be able to send the terminal its control sequences. */
    private static String plain(String line) {
        return line.replaceAll("\\p{Cc}", " ");
    }

    void say(String line) {
        err.print((inBar ? "\n" : "") + (line.isEmpty() ? "" : plain(line) + "\n"));
        inBar = false;
    }
}
