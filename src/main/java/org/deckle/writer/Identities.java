package org.deckle.writer;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Gives each UNO object a number that lasts as long as the object, and is never given to another. */
final class Identities {
    /** The object is held so that Writer keeps it, and does not hand its address to a new one. */
    private record Known(long key, Object object) {}

    private Map<String, Known> known = new HashMap<>();
    private Map<String, Known> earlier = Map.of();
    private long last;

    long of(Object object) {
        return key(Uno.identity(object), object);
    }

    /** For something that must not be held, and that a name tells from all others. */
    long named(String name) {
        return key(name, name);
    }

    /** Runs a reading of the whole document, and then lets go of the objects that it did not meet. */
    <T> T renewing(Supplier<T> reading) {
        earlier = known;
        known = new HashMap<>();
        try {
            return reading.get();
        } finally {
            earlier = Map.of();
        }
    }

    private long key(String identity, Object object) {
        return known.computeIfAbsent(identity, unused -> {
                    Known before = earlier.get(identity);
                    return before != null ? before : new Known(++last, object);
                })
                .key;
    }
}
