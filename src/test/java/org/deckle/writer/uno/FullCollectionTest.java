package org.deckle.writer.uno;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;

class FullCollectionTest {
    @Test
    void itHappensWhileAnotherThreadPacksAFile() {
        var over = new AtomicBoolean();
        CompletableFuture<Void> packing = CompletableFuture.runAsync(() -> packUntil(over));
        try {
            for (int round = 0; round < 10; round++) {
                Object[] holder = {new Object()};
                assertThat(FullCollection.run()).isTrue();
                var old = new WeakReference<>(holder[0]);
                holder[0] = null;

                assertThat(FullCollection.run()).isTrue();

                assertThat(old.refersTo(null)).isTrue();
            }
        } finally {
            over.set(true);
            packing.join();
        }
    }

    private static void packUntil(AtomicBoolean over) {
        byte[] bytes = new byte[100_000];
        new Random(1).nextBytes(bytes);
        var deflater = new Deflater();
        while (!over.get()) {
            deflater.reset();
            deflater.setInput(bytes);
            deflater.finish();
            deflater.deflate(new byte[bytes.length]);
            LockSupport.parkNanos(3_000_000);
        }
        deflater.end();
    }
}
