package org.deckle.laws.sitting;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import org.deckle.laws.sitting.Report.Made;
import org.deckle.laws.sitting.Step.Kind;
import org.deckle.testing.Assistant;
import org.deckle.testing.Office;
import org.deckle.testing.OpenDocument;

/** Makes the steps of a sitting in one open document, tracked. */
final class Conversation {
    static final int STEPS = 20;
    private static final int MOST_TRIES = 200;
    private static final List<Kind> KINDS = List.of(Kind.values());

    final Assistant assistant;
    final Reader reader;

    private final Office office;
    private final OpenDocument document;

    Conversation(Office office, OpenDocument document) {
        this.office = office;
        this.document = document;
        assistant = document.assistant().with(Map.of("result_budget", 0, "track_changes", true));
        reader = new Reader(assistant);
    }

    /** Half of the steps fall near the one before, where tracked changes pile up. */
    void invent(Random random, boolean detours, List<Made> made) {
        List<MatchResult> anywhere = Phrases.in(reader.all());
        List<MatchResult> near = List.of();
        String written = "";
        boolean afterBold = false;
        boolean close = false;
        for (int tries = 0; tries < MOST_TRIES && made.size() < STEPS && !anywhere.isEmpty(); tries++) {
            Kind kind = afterBold && random.nextBoolean() ? Kind.AGAIN : KINDS.get(random.nextInt(KINDS.size()));
            // Few phrases come only once in a long document, so a near step gets several tries.
            close = tries % 5 == 0 ? random.nextBoolean() : close;
            List<MatchResult> places = close && !near.isEmpty() ? near : anywhere;
            String anchor = kind == Kind.AGAIN && !written.isEmpty() && random.nextInt(4) > 0
                    ? written
                    : places.get(random.nextInt(places.size())).group();
            int seed = random.nextInt(1_000_000);
            Optional<Made> done = make(new Step(kind, anchor, seed, detours ? Detour.of(seed) : Detour.NONE), made);
            if (done.isPresent()) {
                JsonNode result = done.get().result().orElseThrow();
                if (result.has("start")) {
                    near = Phrases.in(reader.near(result.path("start").asInt(), result));
                }
                written = kind == Kind.REWORD || kind == Kind.AGAIN
                        ? done.get().call().sent()
                        : anchor;
                afterBold = kind == Kind.BOLD;
                close = random.nextBoolean();
            }
        }
    }

    /** A step that no longer fits is left out. */
    void replay(List<Step> steps, List<Made> made) {
        steps.forEach(step -> make(step, made));
    }

    private Optional<Made> make(Step step, List<Made> made) {
        return Planner.plan(reader, step).map(call -> {
            made.add(new Made(step, call, Optional.empty()));
            var done = new Made(step, call, Optional.of(assistant.call(call.command(), call.arguments())));
            made.set(made.size() - 1, done);
            step.then().take(office, document, assistant);
            return done;
        });
    }
}
