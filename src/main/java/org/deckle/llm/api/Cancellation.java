package org.deckle.llm.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.deckle.platform.Threads;

/** The Stop button of one reply or command. Any thread may press it, and pressing never blocks. */
public final class Cancellation {
    private final List<Runnable> actions = new ArrayList<>();
    private volatile boolean cancelled;

    public synchronized void cancel() {
        cancelled = true;
        actions.forEach(Runnable::run);
        actions.clear();
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** One that is cancelled with this one, and can also be cancelled alone. */
    public Cancellation child() {
        var child = new Cancellation();
        onCancel(child::cancel);
        return child;
    }

    /** One that is also cancelled when the time is up. */
    public Cancellation within(Duration time) {
        Cancellation child = child();
        Threads.after(time, child::cancel);
        return child;
    }

    public void sleep(Duration time) throws ModelException {
        var woken = new CompletableFuture<Boolean>();
        try (Registration unused = onCancel(() -> woken.complete(true))) {
            if (Threads.await(woken, time)) {
                throw ModelException.stopped();
            }
        }
    }

    /** Runs the action on cancelling, or now if that has happened, until the registration is closed. */
    public synchronized Registration onCancel(Runnable action) {
        if (cancelled) {
            action.run();
        } else {
            actions.add(action);
        }
        return () -> forget(action);
    }

    private synchronized void forget(Runnable action) {
        actions.remove(action);
    }

    public interface Registration extends AutoCloseable {
        @Override
        void close();
    }
}
