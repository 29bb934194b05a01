package org.deckle.writer.uno;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.sun.star.lib.util.AsynchronousFinalizer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class BridgeFinalizerTest {
    @Test
    void duringAPauseOnlyTheCallerReleasesAndAfterItTheBridgeDoesAgain() throws Exception {
        var finalizer = new AsynchronousFinalizer();
        BridgeFinalizer.watch(finalizer);
        var during = new CompletableFuture<Thread>();
        var after = new CompletableFuture<Thread>();

        try (BridgeFinalizer.Pause pause = BridgeFinalizer.pause()) {
            finalizer.add(() -> during.complete(Thread.currentThread()));
            // Long enough for a thread that is free to take the job.
            assertThat(during).failsWithin(Duration.ofMillis(100));
            BridgeFinalizer.releaseQueued();
        }
        finalizer.add(() -> after.complete(Thread.currentThread()));

        assertThat(during).isCompletedWithValue(Thread.currentThread());
        assertThat(after).succeedsWithin(Duration.ofSeconds(30)).isNotSameAs(Thread.currentThread());
        finalizer.drain();
    }

    @Test
    void closingTheBridgeDoesNotWaitForAReleaseThatWaitsForTheOffice() throws Exception {
        var finalizer = new AsynchronousFinalizer();
        BridgeFinalizer.watch(finalizer);
        var started = new CountDownLatch(1);
        var officeIsFree = new CountDownLatch(1);
        finalizer.add(() -> {
            started.countDown();
            officeIsFree.await();
        });
        started.await();

        try {
            assertTimeoutPreemptively(Duration.ofSeconds(30), finalizer::drain);
        } finally {
            officeIsFree.countDown();
        }
    }
}
