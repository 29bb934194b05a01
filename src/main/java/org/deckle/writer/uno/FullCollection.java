package org.deckle.writer.uno;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * A garbage collection that really happens. Before version 22, Java drops the request while any thread holds an array in
 * native code, as one does that loads a class or unpacks a file (JDK-8057586).
 */
final class FullCollection {
    private static final int MOST_REQUESTS = 500;
    private static final Duration BETWEEN_REQUESTS = Duration.ofMillis(2);

    /** It has outlived the last full collection, so only the next can take it. */
    private static Object witness = new Object();

    private FullCollection() {}

    /** Returns false if this Java does not collect on request. */
    static synchronized boolean run() {
        var last = new WeakReference<>(witness);
        witness = new Object();
        for (int request = 0; request < MOST_REQUESTS; request++) {
            System.gc();
            if (last.refersTo(null)) {
                return true;
            }
            LockSupport.parkNanos(BETWEEN_REQUESTS.toNanos());
        }
        return false;
    }
}
