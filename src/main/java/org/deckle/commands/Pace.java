package org.deckle.commands;

import java.time.Duration;
import java.util.Optional;

/** Tells the time that is left from the time that has passed. */
public final class Pace {
    private final long started = System.nanoTime();
    private final int total;
    private int done;

    /** The work may be counted in any unit. */
    public Pace(int total) {
        this.total = total;
    }

    public void add(int work) {
        done += work;
    }

    public Optional<Duration> timeLeft() {
        return done == 0
                ? Optional.empty()
                : Optional.of(Duration.ofNanos(System.nanoTime() - started)
                        .multipliedBy(Math.max(0, total - done))
                        .dividedBy(done));
    }
}
