package org.deckle.tools.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.deckle.document.Refusal;
import org.deckle.document.snapshot.Range;
import org.deckle.tools.call.Arguments;
import org.deckle.tools.session.Session;

/** Catches the slips of small models that would otherwise be carried out as meant. */
public final class MistakeGuard {
    private static final int NEAR = 3;
    private static final List<String> FOR_SEARCH =
            List.of("find", "old", "old_text", "old_string", "query", "match", "pattern", "search_text", "original");
    private static final Pattern PREAMBLE = Pattern.compile(
            "\\A\\s*((?:(?:sure|certainly|of course|okay|ok)\\b[^\\n]{0,20}?)?(?:here(?: is|'s|’s| are)|below is)\\b[^\\n]{0,80}?"
                    + "\\b(?:translat|revis|updat|rewrit|correct|edit|new|markdown|version|text|section)[^\\n]{0,60}:)[ \\t]*\\n",
            Pattern.CASE_INSENSITIVE);

    /** What a model has been refused once. If it sends the same again, it means it. */
    private final Set<String> warned = new HashSet<>();

    private String lastWrite = "";
    private boolean fromModel;

    /** A macro means what it sends. */
    public void beginTurn(boolean ofModel) {
        fromModel = ofModel;
        warned.clear();
        lastWrite = "";
    }

    public boolean isFromModel() {
        return fromModel;
    }

    public boolean repeatsLastWrite(String call) {
        return fromModel && call.equals(lastWrite);
    }

    /** After a read, the same write may well be meant again. So may a job that was only partly done. */
    public void noteCall(String call, JsonNode result) {
        boolean worked = result.path("replacements").asInt() > 0
                && !result.path("status").asText().equals("error");
        lastWrite = worked ? call : "";
    }

    /** A job that was meant for a passage would rewrite the whole document. */
    public static void checkJob(Arguments arguments) {
        Stream.concat(Stream.of("search", "start", "end"), FOR_SEARCH.stream())
                .filter(name -> arguments.given(name).isPresent())
                .findFirst()
                .ifPresent(name -> {
                    throw Arguments.bad("start_job has no argument \"" + name
                            + "\". It takes a \"section\" or the whole document. For less, use apply_markdown.");
                });
    }

    public void checkWrite(Session session, Arguments arguments) {
        // With "section" beside it, the whole section would be replaced.
        FOR_SEARCH.stream()
                .filter(name -> arguments.given("search").isEmpty()
                        && arguments.given(name).isPresent())
                .findFirst()
                .ifPresent(name -> {
                    throw Arguments.bad(
                            "There is no argument \"" + name + "\". Put the text to look for in \"search\".");
                });
        if (!fromModel) {
            return;
        }
        PREAMBLE.matcher(arguments.text("markdown").orElse(""))
                .results()
                .map(match -> match.group(1))
                .filter(line -> session.search().find(line, false).isEmpty() && warned.add(line))
                .findFirst()
                .ifPresent(line -> {
                    throw new Refusal(
                            Refusal.Code.BAD_MARKDOWN,
                            "\"markdown\" starts with a remark: \"" + line
                                    + "\" Send only the document's text. If that line belongs in the document, send the same call again.");
                });
        int start = arguments.number("start").orElse(0);
        int end = arguments.number("end").orElse(0);
        if (start >= 0 && start < end && arguments.given("search").isEmpty()) {
            session.issued()
                    .nearMiss(new Range(start, end), NEAR)
                    .filter(meant -> warned.add(start + " " + end))
                    .ifPresent(meant -> {
                        throw new Refusal(
                                Refusal.Code.BAD_RANGE,
                                "You were given start " + meant.start() + " and end " + meant.end() + ", not " + start
                                        + " and " + end
                                        + ". Use those. If you do mean your own numbers, send the same call again.");
                    });
        }
    }
}
