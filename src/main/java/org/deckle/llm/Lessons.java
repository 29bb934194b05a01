package org.deckle.llm;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.deckle.llm.stream.Extra;

/** What one model has shown only by its answers and refusals, so that no later request has to find it out again. */
public final class Lessons {
    /** A refusal that was misread must not bar every later message. */
    private static final int SMALLEST_WINDOW = 4096;

    final Set<Extra> refused = ConcurrentHashMap.newKeySet();
    private final AtomicInteger window = new AtomicInteger(Integer.MAX_VALUE);
    volatile boolean thinks;
    private volatile boolean refusesTools;

    /** The most tokens that have not been found too many. */
    public int window() {
        return window.get();
    }

    public boolean refusesTools() {
        return refusesTools;
    }

    public void refusedTools() {
        refusesTools = true;
    }

    void overflowed(int tokens) {
        window.accumulateAndGet(Math.max(tokens, SMALLEST_WINDOW), Math::min);
    }
}
