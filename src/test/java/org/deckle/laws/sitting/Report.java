package org.deckle.laws.sitting;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one sitting came to. It is filled as the sitting goes, so a crash leaves the steps that led to it. */
final class Report {
    static final String CRASH = "crash";
    static final String LOOKS = "-looks";
    static final String FORMATTING = "-formatting";

    record Made(Step step, Call call, Optional<JsonNode> result) {
        /** The code, if the call was refused. */
        Optional<String> refusal() {
            return result.filter(answer -> answer.has("code"))
                    .map(answer -> answer.path("code").asText());
        }

        String message() {
            return result.map(answer -> answer.path("message").asText()).orElse("");
        }

        @Override
        public String toString() {
            String outcome = refusal()
                    .map(code -> code + ": " + message())
                    .orElse(result.map(answer -> answer.path("status").asText()).orElse("no answer"));
            return step.kind() + " " + call + " => " + outcome
                    + (step.then() == Detour.NONE ? "" : ", then " + step.then());
        }
    }

    final List<Made> made = new ArrayList<>();
    final Set<Ending> judged = EnumSet.noneOf(Ending.class);
    /** What went wrong, by the name of the ending, that name with {@link #LOOKS} or {@link #FORMATTING}, or {@link #CRASH}. */
    final Map<String, String> faults = new LinkedHashMap<>();

    List<Step> steps() {
        return made.stream().map(Made::step).toList();
    }

    Stream<Made> refused() {
        return made.stream().filter(one -> one.refusal().isPresent());
    }

    /** The faults that fail the sitting. Formatting does not, since Writer's own noise is among it. */
    Stream<String> failures() {
        return faults.keySet().stream().filter(name -> !name.endsWith(FORMATTING) && !name.endsWith(LOOKS));
    }

    /** Whether it has this fault, or a refusal with this code. */
    boolean has(String fault) {
        return faults.containsKey(fault)
                || refused().anyMatch(one -> one.refusal().orElseThrow().equals(fault));
    }

    String calls() {
        return made.stream().map(Made::toString).collect(Collectors.joining("\n"));
    }
}
