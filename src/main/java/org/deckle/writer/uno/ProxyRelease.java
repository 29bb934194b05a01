package org.deckle.writer.uno;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** Lets go of Writer's objects where it matters when. Java drops its references only in a garbage collection. */
public final class ProxyRelease {

    private static final int MOST_PORTIONS = 2000;
    private static final int MOST_PORTIONS_IN_A_CALL = 20_000;

    /** The bridge's own thread falls behind while one call after another holds the office's lock. */
    private static final int MOST_QUEUED = 100_000;

    private static final AtomicLong PORTIONS = new AtomicLong();

    private static final int SWEEP_AFTER_MILLIS = 1500;
    private static final AtomicBoolean SWEEPING = new AtomicBoolean();
    private static volatile boolean holdsFragile;

    private ProxyRelease() {}

    /**
     * Notes a reference that must go before the user works on. On 7.4, if a content control is still referenced when a
     * deletion in its paragraph is undone, the document cannot be saved. If a field or a comment is when the deletion
     * of its note or frame is undone, saving crashes the office.
     */
    public static void noteFragile() {
        holdsFragile = true;
    }

    /**
     * Each portion has a cursor, and letting go of a paragraph's portions visits every cursor that is left. So a long
     * reading must shed them on the way, or their release takes time by the square of their number.
     */
    public static void notePortions(int count) {
        if (PORTIONS.addAndGet(count) > MOST_PORTIONS_IN_A_CALL) {
            release();
        } else if (BridgeFinalizer.queued() > MOST_QUEUED) {
            BridgeFinalizer.releaseQueued();
        }
    }

    public static boolean areTooManyOrFragile() {
        return holdsFragile || PORTIONS.get() > MOST_PORTIONS;
    }

    /** Lets go of whatever would otherwise endanger or slow the user's own work. */
    public static void releaseAfterCall() {
        if (holdsFragile) {
            holdsFragile = false;
            release();
        } else if (PORTIONS.get() > MOST_PORTIONS && SWEEPING.compareAndSet(false, true)) {
            // These only slow Writer down, so nobody need wait. The bridge's own thread lets go of them.
            PORTIONS.set(0);
            CompletableFuture.delayedExecutor(SWEEP_AFTER_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(() -> {
                        SWEEPING.set(false);
                        System.gc();
                    });
        }
    }

    /** Each deletion visits every cursor that is still referenced, so a long edit must shed its old ones. */
    public static void release() {
        PORTIONS.set(0);
        System.gc();
        System.runFinalization();
        BridgeFinalizer.releaseQueued();
    }
}
