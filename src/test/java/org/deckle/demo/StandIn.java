package org.deckle.demo;

import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.say;
import static org.deckle.testing.ScriptedServer.status;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Request;
import org.deckle.testing.ScriptedServer.Step;

/** Plays a model for people who have none. It knows one job: translating a section from English to Spanish. */
public final class StandIn {
    static final String DISCLAIMER =
            "I am a stand-in, not a language model: all I can do is translate English to" + " Spanish, with Apertium.";

    private static final Pattern ASKS_TO_TRANSLATE = Pattern.compile("(?i)translat|rewrit|spanish");
    private static final Pattern INTO_SPANISH =
            Pattern.compile("(?iu)^Translate .* into .*(spanish|espa[ñn]ol|\\bes\\b)");
    private static final List<Pattern> SECTION_NAMES = Stream.of(
                    "[“\"](.+)[”\"]",
                    "\\b(?:my|the) (.+?) section\\b",
                    "(?:\\bsection|\\btranslate(?! section)) (?:my |the )?(.+?)(?: section)?(?: (?:in)?to \\w+)?[.!]?$")
            .map(pattern -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE))
            .toList();

    private StandIn() {}

    public static ScriptedServer start() {
        ScriptedServer server = new ScriptedServer();
        server.otherwise(
                ScriptedServer.computed(request -> request.body().has("tools") ? chat(request) : command(request)));
        return server;
    }

    private static Step command(Request request) {
        if (!INTO_SPANISH
                .matcher(request.messages().get(0).path("content").asText())
                .find()) {
            return status(400, DISCLAIMER);
        }
        return say(Apertium.toSpanish(request.lastContent()));
    }

    /** The step to take follows from the number of tool results since the user spoke. */
    private static Step chat(Request request) {
        List<String> roles = request.roles();
        int asked = roles.lastIndexOf("user");
        String message = request.messages().get(asked).path("content").asText();
        Optional<String> section =
                sectionIn(message.replaceFirst("(?s).*</document_state>", "").strip());
        if (section.isEmpty()) {
            return say(DISCLAIMER, " Name a heading, as in: Translate my Summary section.");
        }
        int results = (roles.size() - 1 - asked) / 2;
        if (results == 0) {
            return call("find_text", Map.of("search", section.get(), "limit", 500));
        }
        JsonNode result = request.lastResult();
        if (result.path("status").asText().equals("error")) {
            return say("That did not work: ", result.path("message").asText());
        }
        return switch (results) {
            case 1 -> read(section.get(), result);
            case 2 -> write(result);
            default ->
                say(
                        result.path("status").asText().equals("ok")
                                ? "I translated “" + section.get() + "” to Spanish. "
                                : "I found nothing to translate. ",
                        DISCLAIMER);
        };
    }

    static Optional<String> sectionIn(String message) {
        if (!ASKS_TO_TRANSLATE.matcher(message).find()) {
            return Optional.empty();
        }
        return SECTION_NAMES.stream()
                .map(pattern -> pattern.matcher(message))
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .findFirst();
    }

    /** Of the headings that hold the name, the shortest is the one that is the name. */
    private static Step read(String name, JsonNode found) {
        return found.path("matches")
                .valueStream()
                .filter(match -> match.has("section_end"))
                .min(Comparator.comparing(
                        match -> match.path("heading").asText().length()))
                .map(heading -> call(
                        "get_markdown",
                        Map.of("scope", "range", "start", heading.get("start"), "end", heading.get("section_end"))))
                .orElse(say("I found no heading “" + name + "”. ", DISCLAIMER));
    }

    private static Step write(JsonNode section) {
        if (section.has("omitted")) {
            return say("That section is too long to read at once. ", DISCLAIMER);
        }
        String spanish = Apertium.toSpanish(section.path("markdown").asText());
        return call(
                "apply_markdown",
                Map.of(
                        "target",
                        "range",
                        "start",
                        section.get("start"),
                        "end",
                        section.get("end"),
                        "markdown",
                        spanish));
    }
}
