package org.deckle.testing;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.deckle.tools.call.Citation;
import org.deckle.tools.call.ToolEffect;
import org.deckle.tools.call.ToolResult;
import org.deckle.tools.call.ToolSpec;
import org.deckle.tools.call.Tools;

/** Tools that give prepared results and record their calls, for testing their callers without an office. */
public final class ScriptedTools implements Tools {
    public static final Map<String, ?> READ = Map.of("status", "ok");
    public static final Map<String, ?> EDITED = Map.of("status", "ok", "replacements", 1);
    public static final Map<String, ?> REFUSED =
            Map.of("status", "error", "code", "read_only", "message", "The document is read-only.");

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Queue<Map<String, ?>> results = new ArrayDeque<>();
    private final List<String> calls = new ArrayList<>();

    /** Queues the result of the next call. A call with none left throws. */
    public ScriptedTools answer(Map<String, ?> result) {
        results.add(result);
        return this;
    }

    /** Each as its name, a space and its arguments. */
    public List<String> calls() {
        return calls;
    }

    @Override
    public List<ToolSpec> specs(int window) {
        Map<String, ?> schema = Map.of("type", "object", "properties", Map.of("search", Map.of("type", "string")));
        return List.of(new ToolSpec("find_text", "Finds text.", JSON.valueToTree(schema)));
    }

    @Override
    public void beginTurn() {
        calls.add("begin");
    }

    @Override
    public String situation() {
        return "Outline: Summary";
    }

    @Override
    public ToolResult call(String name, String argumentsJson) {
        calls.add(name + " " + argumentsJson);
        return new ToolResult(JSON.valueToTree(results.remove()), ToolEffect.NONE);
    }

    @Override
    public void forget(List<String> lostResults, List<String> keptResults) {
        calls.add("forget " + lostResults.size());
    }

    @Override
    public List<Citation> cite(List<String> quotations) {
        return quotations.stream()
                .map(text -> new Citation(text, Optional.empty(), ""))
                .toList();
    }
}
