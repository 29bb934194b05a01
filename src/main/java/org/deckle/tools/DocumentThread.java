package org.deckle.tools;

import java.util.function.Supplier;

/** Where document work runs: the office's main thread for the sidebar, the caller's own for a macro. */
public interface DocumentThread {
    DocumentThread CALLER = new DocumentThread() {
        @Override
        public <T> T call(Supplier<T> work) {
            return work.get();
        }
    };

    /** Runs the work and waits for it. What it throws is thrown here. */
    <T> T call(Supplier<T> work);
}
