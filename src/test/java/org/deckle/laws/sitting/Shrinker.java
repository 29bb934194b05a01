package org.deckle.laws.sitting;

import java.util.ArrayList;
import java.util.List;

/** Leaves steps out of a sitting for as long as its fault stays. */
final class Shrinker {
    interface Replay {
        Report of(List<Step> steps) throws InterruptedException;
    }

    private Shrinker() {}

    /** The sitting from which no one step can go. Long runs are tried first, since most steps do not matter. */
    static Report shrink(Report failed, String fault, Replay replay) throws InterruptedException {
        Report least = failed;
        for (int run = Math.max(1, failed.made.size() / 2); run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
            for (int end = least.made.size(); end > 0 && run < least.made.size(); end -= run) {
                List<Step> fewer = new ArrayList<>(least.steps());
                end = Math.min(end, fewer.size());
                fewer.subList(Math.max(0, end - run), end).clear();
                Report report = replay.of(fewer);
                least = report.has(fault) ? report : least;
            }
        }
        return least;
    }
}
