package org.deckle.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.deckle.eval.Task;
import org.deckle.eval.Verdict;
import org.deckle.platform.FileFilters;

/** Runs the tasks in one office, and adds up how they went. */
final class Evaluation {

    private final HeadlessOffice office;
    private final Terminal terminal;
    private final List<Task> tasks;
    private final ObjectNode report = JsonNodeFactory.instance.objectNode().put("status", "ok");
    private final List<ObjectNode> rows = new ArrayList<>();

    Evaluation(HeadlessOffice office, Terminal terminal, List<Task> tasks) {
        this.office = office;
        this.terminal = terminal;
        this.tasks = tasks;
    }

    JsonNode run(ObjectNode settings) throws Failure, IOException {
        ObjectNode order = JsonNodeFactory.instance.objectNode();
        for (Task task : tasks) {
            String input = Files.writeString(
                            office.scratch(task.sample() + ".fodt"),
                            task.sample().flatOdt())
                    .toUri()
                    .toString();
            ObjectNode step = order.withArrayProperty("steps")
                    .addObject()
                    .put("command", "chat")
                    .put("input", input)
                    .put("base", input)
                    .put("answers", office.scratch("answers").toUri().toString())
                    .put("filter", FileFilters.FLAT_ODT)
                    .put("outputBase", input)
                    .put("before", export(task, "before").toUri().toString())
                    .put("after", export(task, "after").toUri().toString());
            step.putObject("arguments").put("message", task.request());
            step.set("settings", settings);
        }
        JsonNode last = office.carryOut(order, news -> {
                    if (news.has("step")) {
                        note(tasks.get(rows.size()), news.get("step"));
                    } else if (news.has("notice")) {
                        terminal.progress(news);
                    }
                })
                .path("result");
        // A server that cannot be used says nothing of its model, so there is no score.
        return rows.size() < tasks.size() ? last : totals();
    }

    private void note(Task task, JsonNode step) {
        JsonNode result = step.path("result");
        try {
            Verdict verdict = task.judge(
                    Files.readString(export(task, "before")),
                    Files.readString(export(task, "after")),
                    result.path("reply").asText());
            ObjectNode row = report.objectNode().put("task", task.name()).put("passed", verdict.passed());
            verdict.damage().forEach(row.putArray("damage")::add);
            row.put("rounds", result.path("rounds").asInt())
                    .put("tokens", result.path("tokens").asLong())
                    .put("seconds", step.path("millis").asLong() / 1000.0)
                    .put("code", result.path("code").asText());
            rows.add(row);
            terminal.say(String.format(
                            Locale.ROOT,
                            "%-6s %-24s %2d rounds %7d tokens %6.1f s  %s %s",
                            verdict.passed() ? "pass" : verdict.damage().isEmpty() ? "fail" : "DAMAGE",
                            task.name(),
                            row.path("rounds").asInt(),
                            row.path("tokens").asLong(),
                            row.path("seconds").asDouble(),
                            row.path("code").asText(),
                            verdict.damage().stream().findFirst().orElse(""))
                    .strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonNode totals() {
        long passed =
                rows.stream().filter(row -> row.path("passed").asBoolean()).count();
        long damaged =
                rows.stream().filter(row -> !row.path("damage").isEmpty()).count();
        report.put("tasks", rows.size())
                .put("passed", passed)
                .put("damaged", damaged)
                .put("rounds", Math.round(sum("rounds")))
                .put("tokens", Math.round(sum("tokens")))
                .put("seconds", Math.round(sum("seconds") * 10) / 10.0);
        report.put(
                "summary",
                String.format(
                        Locale.ROOT,
                        "Passed %d of %d tasks, and did damage in %d. %d rounds, about %d tokens, %.1f s.",
                        passed,
                        rows.size(),
                        damaged,
                        Math.round(sum("rounds")),
                        Math.round(sum("tokens")),
                        sum("seconds")));
        report.putArray("results").addAll(rows);
        return report;
    }

    private double sum(String key) {
        return rows.stream().mapToDouble(row -> row.path(key).asDouble()).sum();
    }

    private Path export(Task task, String when) {
        return office.scratch(tasks.indexOf(task) + "-" + when + ".fodt");
    }
}
