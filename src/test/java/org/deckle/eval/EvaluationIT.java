package org.deckle.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.deckle.testing.ScriptedServer.call;
import static org.deckle.testing.ScriptedServer.computed;
import static org.deckle.testing.ScriptedServer.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.deckle.eval.RightAnswers.Move;
import org.deckle.eval.RightAnswers.Play;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;
import org.deckle.testing.Programs;
import org.deckle.testing.ScriptedServer;
import org.deckle.testing.SharedOffice;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedOffice.class)
class EvaluationIT {
    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final Map<Sample, String> originals = new EnumMap<>(Sample.class);

    @Test
    void rightAnswersPassEveryTaskOnTheCommandLine() throws Exception {
        server.otherwise(RightAnswers.model());

        JsonNode report = new ObjectMapper()
                .readTree(Programs.run(
                        Map.of(),
                        List.of(
                                "sh",
                                "-c",
                                "exec \"$@\" 2> /dev/null",
                                "sh",
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-jar",
                                "target/deckle-cli.jar",
                                "eval",
                                "--url",
                                server.url(),
                                "--model",
                                "right",
                                "--json")));

        assertThat(report.path("results")
                        .valueStream()
                        .filter(row -> !row.path("passed").asBoolean()))
                .isEmpty();
        assertThat(report.path("passed").asInt()).isEqualTo(Tasks.all().size()).isGreaterThanOrEqualTo(25);
        assertThat(report.path("rounds").asInt()).isEqualTo(server.requests().size());
        assertThat(report.path("tokens").asInt())
                .isGreaterThan(1000 * server.requests().size());
        assertThat(report.at("/results/0/rounds").asInt())
                .as("the Summary takes one read, one write and the last word")
                .isEqualTo(3);
    }

    @Test
    void doingNothingPassesNoTaskAndDestructionIsDamage(Office office) {
        for (Sample sample : Sample.values()) {
            String before = original(office, sample);
            server.script(call("apply_markdown", Map.of("target", "full", "markdown", "All gone.")), say("Done."));
            String spoilt = after(office, sample, "Go");
            Tasks.all().stream().filter(task -> task.sample() == sample).forEach(task -> {
                assertThat(task.judge(before, before, "Done."))
                        .as(task.name())
                        .isEqualTo(new Verdict(false, List.of()));
                assertThat(task.judge(before, spoilt, RightAnswers.to(task).reply())
                                .damage())
                        .as(task.name())
                        .isNotEmpty();
            });
        }
    }

    @Test
    void slipsDoNoDamageAndNearlyAllAreRepairedOrRefusedWithTheFix(Office office) {
        var random = new Random(8);
        List<String> unhelped = new ArrayList<>();
        List<String> damage = new ArrayList<>();
        Map<Slip, Integer> made = new EnumMap<>(Slip.class);
        for (Slip slip : Slip.values()) {
            List<Task> tasks = new ArrayList<>(Tasks.all().stream()
                    .filter(task -> task.sample() != Sample.REPORT)
                    .toList());
            Collections.shuffle(tasks, random);
            for (Task task : tasks) {
                if (made.getOrDefault(slip, 0) < Integer.getInteger("deckle.slips", 6)) {
                    var model = new Slipping(RightAnswers.to(task), slip, random);
                    server.otherwise(computed(model::answer));
                    Verdict verdict = task.judge(
                            original(office, task.sample()), after(office, task.sample(), task.request()), "");
                    verdict.damage().forEach(it -> damage.add(slip + " in " + task + ": " + it));
                    made.merge(slip, model.made == null ? 0 : 1, Integer::sum);
                    if (!verdict.passed() || !(model.refusal.isEmpty() || model.refusal.contains(model.made.cure()))) {
                        unhelped.add(slip + " in " + task + ": " + model.refusal);
                    }
                }
            }
        }
        int all = made.values().stream().mapToInt(Integer::intValue).sum();
        System.out.println(all - unhelped.size() + " of " + all
                + " slips were repaired, or refused with the fix. The rest: " + unhelped);
        assertThat(damage).isEmpty();
        assertThat(made.values()).allMatch(count -> count >= 5);
        assertThat(unhelped).hasSizeLessThanOrEqualTo(all / 10);
    }

    /** Slips in its first write, and makes the right call if that is refused. */
    private static final class Slipping {
        private final Play play;
        private final Slip slip;
        private final Random random;
        private int next;
        private Map<String, Object> right;
        private boolean justSlipped;
        Slip.Made made;
        String refusal = "";

        Slipping(Play play, Slip slip, Random random) {
            this.play = play;
            this.slip = slip;
            this.random = random;
        }

        ScriptedServer.Step answer(ScriptedServer.Request request) {
            JsonNode last = request.messages().size() > 2 ? request.lastResult() : null;
            if (justSlipped && last.path("status").asText().equals("error")) {
                justSlipped = false;
                refusal = last.path("message").asText();
                return call(play.moves().get(next - 1).name(), right);
            }
            justSlipped = false;
            if (next == play.moves().size()) {
                return say(play.reply());
            }
            Move move = play.moves().get(next++);
            right = move.arguments().apply(last);
            if (move.writes() && made == null) {
                made = slip.in(move.name(), right, random).orElse(null);
                justSlipped = made != null;
            }
            return justSlipped ? made.step() : call(move.name(), right);
        }
    }

    private String original(Office office, Sample sample) {
        return originals.computeIfAbsent(
                sample, unused -> office.openFlat(sample.flatOdt()).flatOdt());
    }

    private String after(Office office, Sample sample, String request) {
        try (OpenDocument document = office.openFlat(sample.flatOdt())) {
            document.assistant()
                    .with(Map.of("url", server.url(), "track_changes", false))
                    .call("chat", Map.of("message", request));
            return document.flatOdt();
        }
    }
}
