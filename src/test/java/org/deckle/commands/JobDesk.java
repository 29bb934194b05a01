package org.deckle.commands;

import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.deckle.testing.Assistant;
import org.deckle.testing.FlatOdt;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.ScriptedServer;

/** A document and a scripted model, for one job after another. */
record JobDesk(OpenDocument document, ScriptedServer server, Assistant assistant) {
    private static final String STYLES = """
            <style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>
            <style:style style:name="Red" style:family="text"><style:text-properties fo:color="#cc0000"/></style:style>
            <style:style style:name="Up" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>
            <style:style style:name="Table" style:family="table"><style:table-properties table:align="margins" style:writing-mode="page"/></style:style>
            <style:style style:name="Cell" style:family="table-cell"><style:table-cell-properties style:writing-mode="lr-tb"/></style:style>
            <text:list-style style:name="Dots"><text:list-level-style-bullet text:level="1" text:bullet-char="•"/></text:list-style>""";

    static JobDesk of(OpenDocument document, ScriptedServer server, boolean tracked) {
        return new JobDesk(
                document,
                server,
                document.assistant()
                        .with(Map.of(
                                "url",
                                server.url(),
                                "model",
                                "scripted",
                                "track_changes",
                                tracked,
                                "result_budget",
                                0)));
    }

    /** Each block is XML, or else the content of a paragraph. */
    static OpenDocument odt(Office office, String... blocks) {
        return FlatOdt.of(Stream.of(blocks)
                        .map(it -> it.matches("(?s)<(text:(h|list|table-of-content|tracked-changes)|table:table)[ >].*")
                                ? it
                                : "<text:p>" + it + "</text:p>")
                        .collect(Collectors.joining()))
                .withAutomaticStyles(STYLES)
                .open(office);
    }

    /** A model that replaces words in the passage, each followed by its replacement. */
    static ScriptedServer.Step swapping(String... words) {
        return computed(request -> {
            String passage = request.lastContent();
            for (int i = 0; i < words.length; i += 2) {
                passage = passage.replace(words[i], words[i + 1]);
            }
            return say(passage);
        });
    }

    JsonNode translate(String language, Object... more) {
        Map<String, Object> arguments = new HashMap<>(Map.of("language", language, "scope", "full"));
        for (int i = 0; i < more.length; i += 2) {
            arguments.put((String) more[i], more[i + 1].toString());
        }
        return assistant.call("translate", arguments);
    }

    JsonNode call(String command) {
        return assistant.call(command, Map.of());
    }

    String markdown() {
        return call("get_markdown").path("markdown").asText().strip();
    }

    String system(int request) {
        return server.requests().get(request).messages().get(0).path("content").asText();
    }
}
