package org.deckle.office;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.deckle.platform.Threads;

/** Runs one piece of work on the main thread a little later, once for any number of requests from any thread. */
public final class Debouncer {
    public interface Factory {
        Debouncer of(int millis, Runnable work);
    }

    private final MainThread main;
    private final Runnable work;
    private final Duration delay;
    private final AtomicBoolean queued = new AtomicBoolean();
    private final AtomicLong requests = new AtomicLong();
    private volatile boolean cancelled;

    public Debouncer(MainThread main, int millis, Runnable work) {
        this.main = main;
        this.work = work;
        this.delay = Duration.ofMillis(millis);
    }

    /** Runs it after the delay, however many requests follow. */
    public void soon() {
        if (queued.compareAndSet(false, true)) {
            Threads.after(
                    delay,
                    () -> onMainThread(() -> {
                        queued.set(false);
                        work.run();
                    }));
        }
    }

    /** Runs it once there has been no request for the length of the delay. */
    public void afterPause() {
        long request = requests.incrementAndGet();
        Threads.after(delay, () -> {
            if (requests.get() == request) {
                onMainThread(work);
            }
        });
    }

    public void cancel() {
        cancelled = true;
    }

    /** The office may be shutting down once the work has been cancelled. */
    private void onMainThread(Runnable task) {
        if (!cancelled) {
            main.execute(() -> {
                if (!cancelled) {
                    task.run();
                }
            });
        }
    }
}
