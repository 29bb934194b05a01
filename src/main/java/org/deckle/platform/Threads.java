package org.deckle.platform;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.deckle.faults.Faults;

/** Makes Deckle's threads and timers. None keeps the office from quitting, and none loses a fault. */
public final class Threads {
    private Threads() {}

    public static void start(String name, Runnable work, Consumer<Throwable> onFault) {
        thread(name, work, onFault).start();
    }

    /** The caller shuts it down. */
    public static ExecutorService fixedPool(String name, int size, Consumer<Throwable> onFault) {
        return Executors.newFixedThreadPool(size, work -> thread(name, work, onFault));
    }

    /** Its threads end once they are idle. */
    public static ExecutorService cachedPool(String name) {
        return Executors.newCachedThreadPool(work -> thread(name, work, Faults::log));
    }

    public static void atExit(String name, Runnable work) {
        Runtime.getRuntime().addShutdownHook(thread(name, work, Faults::log));
    }

    /** All timers share one thread, so the work must not block. */
    public static void after(Duration delay, Runnable work) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> {
                    try {
                        work.run();
                    } catch (RuntimeException fault) {
                        // The timer would keep it in a future that nobody reads.
                        Faults.log(fault);
                    }
                });
    }

    /** Waits for the event, but no longer than the time, and returns whether it came. */
    public static boolean await(CompletableFuture<?> event, Duration time) {
        return event.thenApply(unused -> true)
                .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static Thread thread(String name, Runnable work, Consumer<Throwable> onFault) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        // Libraries find their parts through it, and the office's threads have none that knows the extension.
        thread.setContextClassLoader(Threads.class.getClassLoader());
        thread.setUncaughtExceptionHandler((failed, fault) -> onFault.accept(fault));
        return thread;
    }
}
