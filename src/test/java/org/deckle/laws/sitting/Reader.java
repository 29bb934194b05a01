package org.deckle.laws.sitting;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.deckle.testing.Assistant;

/** Reads through the tools, as a model does before it writes. */
record Reader(Assistant assistant) {
    record Passage(String markdown, int start, int end, Object revision) {}

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern TABLE = Pattern.compile("(?m)^\\| |<td");
    private static final int NEAR = 300;

    String all() {
        return assistant
                .call("get_markdown", Map.of("scope", "full"))
                .path("markdown")
                .asText();
    }

    /** The search for words; empty unless they come once, where they may be edited. */
    Optional<JsonNode> only(String words) {
        return Optional.of(find(words, 0)).filter(found -> found.path("total").asInt() == 1 && !isLocked(found));
    }

    boolean isNearATable(JsonNode found) {
        return TABLE.matcher(near(found.path("matches").path(0).path("start").asInt(), found))
                .find();
    }

    /** The paragraph of a match, and some that follow it. */
    Optional<Passage> paragraphs(JsonNode found, int more) {
        List<Integer> edges = edges(found);
        int end = edges.get(1);
        for (int next = 0; next < more; next++) {
            List<MatchResult> ahead = Phrases.in(read(end, end + 40, found).markdown());
            JsonNode following =
                    ahead.isEmpty() ? found : find(ahead.get(0).group().split(" ", -1)[0], end);
            if (following.path("matches").isEmpty()
                    || isLocked(following)
                    || edges(following).get(1) <= end) {
                return Optional.empty();
            }
            end = edges(following).get(1);
        }
        return Optional.of(read(edges.get(0), end, found))
                .filter(passage -> !passage.markdown().isBlank());
    }

    /** The Markdown on both sides of an offset of the present text. */
    String near(int offset, JsonNode result) {
        return read(Math.max(0, offset - NEAR), offset + NEAR, result).markdown();
    }

    private Passage read(int start, int end, JsonNode since) {
        Object revision = since.path("revision");
        JsonNode read = range(start, end, revision);
        if (read.path("code").asText().equals("bad_range")) {
            int length = assistant
                    .call("get_markdown", Map.of("scope", "range", "start", 0, "end", 1, "revision", revision))
                    .path("document_length")
                    .asInt();
            read = range(Math.min(start, length), length, revision);
        }
        return new Passage(
                read.path("markdown").asText(),
                read.path("start").asInt(),
                read.path("end").asInt(),
                read.path("revision"));
    }

    private JsonNode range(int start, int end, Object revision) {
        return assistant.call(
                "get_markdown", Map.of("scope", "range", "start", start, "end", end, "revision", revision));
    }

    private JsonNode find(String words, int start) {
        return assistant.call("find_text", Map.of("search", words, "case_sensitive", true, "start", start, "limit", 1));
    }

    private static boolean isLocked(JsonNode found) {
        return found.path("matches").path(0).has("locked");
    }

    /** Where the paragraph of the first match starts and ends. */
    private static List<Integer> edges(JsonNode found) {
        JsonNode match = found.path("matches").path(0);
        if (match.has("read_full")) {
            return NUMBER.matcher(match.path("read_full").toString())
                    .results()
                    .map(number -> Integer.valueOf(number.group()))
                    .toList();
        }
        String excerpt = match.path("excerpt").asText();
        int before = Math.max(0, excerpt.indexOf(match.path("text").asText()));
        int start = match.path("start").asInt() - excerpt.codePointCount(0, before);
        return List.of(start, start + match.path("body_length").asInt());
    }
}
