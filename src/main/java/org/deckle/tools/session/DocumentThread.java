package org.deckle.tools.session;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Where document work runs: the office's main thread for the sidebar, the caller's own for a macro. */
public interface DocumentThread {
    DocumentThread CALLER = new DocumentThread() {
        @Override
        public <T> T call(Supplier<T> work) {
            return work.get();
        }

        @Override
        public boolean mayHoldLayout() {
            return true;
        }
    };

    /** Runs the work and waits for it. What it throws is thrown here. */
    <T> T call(Supplier<T> work);

    /** Whether Writer may be kept from showing edits for a while. Beside the sidebar, the user is typing. */
    boolean mayHoldLayout();

    /** The result of some work, or what it threw. */
    static <T> T awaited(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
