package org.deckle.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.star.task.XJobExecutor;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.Office.Windows;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;

/** The program behind scripts/try, which has checked the arguments. An empty one was not given. */
public record Try(Path file, String url, String model, String section, String output) {
    private static final Map<String, String> FILTERS =
            Map.of("odt", "writer8", "docx", "MS Word 2007 XML", "pdf", "writer_pdf_Export");

    public static void main(String[] arguments) {
        Try trial = new Try(Path.of(arguments[1]), arguments[2], arguments[3], arguments[4], arguments[5]);
        int exitCode = 0;
        try {
            trial.run(arguments[0].equals("window"));
        } catch (IllegalArgumentException | IllegalStateException e) {
            System.err.println(e.getMessage());
            exitCode = 1;
        }
        // The bridge to the office leaves threads behind.
        System.exit(exitCode);
    }

    private void run(boolean window) {
        try (ScriptedServer standIn = url.isEmpty() ? StandIn.start() : null;
                Office office = Office.start(window ? Windows.DESKTOP : Windows.HEADLESS)) {
            Map<String, Object> settings = new HashMap<>();
            if (standIn == null) {
                String key = System.getenv().getOrDefault("DECKLE_API_KEY", "");
                settings.putAll(Map.of("url", url, "model", model, "api_key", key));
            } else {
                System.out.println("A stand-in is answering. It is no language model; give --url and --model for one.");
                settings.putAll(Map.of("url", standIn.url(), "model", "stand-in", "result_budget", 0));
            }
            // Nobody is there to accept tracked changes without a window.
            settings.put("track_changes", window);
            office.configure(settings);
            OpenDocument document = office.open(file);
            if (window) {
                showSidebar(office);
            } else {
                translate(document);
            }
        }
    }

    private static void showSidebar(Office office) {
        ProcessHandle writer = office.process();
        office.service("org.deckle.Commands", XJobExecutor.class).trigger("chat");
        System.out.println("""
                Type in the sidebar: Translate my Summary section (and the word Summary) to Spanish
                The document is a copy, deleted when you quit Writer. To keep it, use File > Save As.""");
        writer.onExit().join();
    }

    private void translate(OpenDocument document) {
        Assistant assistant = document.assistant();
        Assistant reader = document.assistant().with(Map.of("result_budget", 0));
        String heading = section.isEmpty() ? Headings.summaryOrFirst(document) : section;
        JsonNode before = checked(reader.call("get_markdown", Map.of("scope", "section", "section", heading)));
        String request = "Translate my section “" + heading + "”, and its heading, to Spanish";
        System.out.println("\n--- Before\n" + before.path("markdown").asText() + "\n\n--- You\n" + request);

        JsonNode reply = checked(assistant.call("chat", Map.of("message", request)));
        System.out.println("\n--- Deckle\n" + reply.path("reply").asText());
        reply.path("notes").forEach(note -> System.out.println(note.asText()));
        if (reply.path("edits").asInt() == 0) {
            throw new IllegalStateException("The section was not translated.");
        }

        System.out.println("\n--- After\n" + reread(document, before));
        if (!output.isEmpty()) {
            String ending = output.substring(output.lastIndexOf('.') + 1);
            document.export(Path.of(output).toAbsolutePath(), FILTERS.get(ending));
            System.out.println("\nSaved " + output);
        }
    }

    /** The heading has a new name, so the section is found by its place and by how much the document grew. */
    private static String reread(OpenDocument document, JsonNode before) {
        Assistant reader = document.assistant().with(Map.of("result_budget", 0));
        JsonNode now = checked(reader.call("get_markdown", Map.of("scope", "range", "start", 0, "end", 1)));
        int growth = now.path("document_length").asInt()
                - before.path("document_length").asInt();
        Map<String, ?> range = Map.of(
                "scope",
                "range",
                "start",
                before.get("start"),
                "end",
                before.path("end").asInt() + growth);
        return checked(reader.call("get_markdown", range)).path("markdown").asText();
    }

    private static JsonNode checked(JsonNode result) {
        if (result.path("status").asText().equals("error")) {
            throw new IllegalStateException(result.path("message").asText());
        }
        return result;
    }
}
