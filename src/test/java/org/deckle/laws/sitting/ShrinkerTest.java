package org.deckle.laws.sitting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    @Test
    void onlyTheStepsThatTheFaultNeedsAreLeft() throws InterruptedException {
        List<Step> all = IntStream.range(0, 20)
                .mapToObj(seed -> new Step(Step.Kind.REWORD, "words", seed, Detour.NONE))
                .toList();
        List<Step> guilty = List.of(all.get(0), all.get(7), all.get(19));
        Shrinker.Replay replay = steps -> {
            var report = new Report();
            steps.forEach(
                    step -> report.made.add(new Report.Made(step, new Call("", Map.of(), "", ""), Optional.empty())));
            if (steps.containsAll(guilty)) {
                report.faults.put("undo", "differs");
            }
            return report;
        };

        assertThat(Shrinker.shrink(replay.of(all), "undo", replay).steps()).isEqualTo(guilty);
    }
}
