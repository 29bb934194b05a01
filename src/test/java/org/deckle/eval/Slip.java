package org.deckle.eval;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.ScriptedServer.Step;

/** The ways in which a small model gets a right call wrong. */
enum Slip {
    WRONG_NAME,
    WRONG_TYPE,
    OFFSETS,
    DROPPED_TAG,
    FENCE,
    PREAMBLE,
    REPEATED,
    AS_TEXT;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern TAG = Pattern.compile("</?s\\d+>|\\[\\^\\d+](?!:)");
    private static final Map<String, String> NAMES = Map.of(
            "markdown",
            "content",
            "search",
            "find",
            "section",
            "heading",
            "start",
            "from",
            "all_matches",
            "all",
            "style",
            "name",
            "id",
            "comment_id",
            "text",
            "body");

    /** The answer, and a word that a refusal must hold in order to name the fix. */
    record Made(Step step, String cure) {}

    /** Empty if the call gives no occasion for this slip. */
    Optional<Made> in(String tool, Map<String, Object> right, Random random) {
        Map<String, Object> sent = new LinkedHashMap<>(right);
        String markdown = (String) right.getOrDefault("markdown", "");
        String cure = "markdown";
        switch (this) {
            case WRONG_NAME -> {
                List<String> names =
                        right.keySet().stream().filter(NAMES::containsKey).toList();
                cure = names.get(random.nextInt(names.size()));
                sent.put(NAMES.get(cure), sent.remove(cure));
            }
            case WRONG_TYPE ->
                sent.replaceAll((name, value) -> value instanceof String text
                        ? (name.equals("markdown") ? text.lines().toList() : text)
                        : value.toString());
            case OFFSETS -> {
                cure = random.nextBoolean() ? "start" : "end";
                sent.computeIfPresent(
                        cure,
                        (name, value) ->
                                Math.abs((Integer) value + (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(3))));
            }
            case DROPPED_TAG -> {
                List<MatchResult> tags = TAG.matcher(markdown).results().toList();
                if (!tags.isEmpty()) {
                    MatchResult tag = tags.get(random.nextInt(tags.size()));
                    cure = tag.group().replaceAll("[</>\\[\\]]", "");
                    sent.put("markdown", markdown.substring(0, tag.start()) + markdown.substring(tag.end()));
                }
            }
            case FENCE ->
                sent.computeIfPresent(
                        "markdown", (name, value) -> markdown.isEmpty() ? value : "```markdown\n" + markdown + "\n```");
            case PREAMBLE ->
                sent.computeIfPresent(
                        "markdown",
                        (name, value) -> markdown.isEmpty()
                                ? value
                                : List.of(
                                                        "Here is the translation:",
                                                        "Sure! Here's the updated text:",
                                                        "Below is the revised section:")
                                                .get(random.nextInt(3))
                                        + "\n\n" + markdown);
            case REPEATED -> {
                return Optional.of(new Made(
                        ScriptedServer.toolCall(0, tool, right)
                                .then(ScriptedServer.toolCall(1, tool, right))
                                .then(ScriptedServer.finish("tool_calls")),
                        ""));
            }
            case AS_TEXT -> {
                String json = JSON.valueToTree(Map.of("name", tool, "arguments", right))
                        .toString();
                return Optional.of(new Made(
                        ScriptedServer.say(random.nextBoolean() ? "<tool_call>\n" + json + "\n</tool_call>" : json),
                        ""));
            }
        }
        return sent.equals(right) ? Optional.empty() : Optional.of(new Made(ScriptedServer.call(tool, sent), cure));
    }
}
