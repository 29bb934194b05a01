package org.deckle.writer;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Gives each UNO object a number that lasts as long as the object, and is never given to another. */
final class Identities {
    /** The object is held so that Writer keeps it, and does not hand its address to a new one. */
    private record Known(long key, Object object) {}

    private Map<String, Known> known = new HashMap<>();
    private Map<String, Known> earlier = Map.of();
    private long last;

    long of(Object object) {
        return known.computeIfAbsent(Uno.identity(object), identity -> {
                    Known before = earlier.get(identity);
                    return before != null ? before : new Known(++last, object);
                })
                .key;
    }

    Optional<Object> object(long key) {
        return known.values().stream()
                .filter(it -> it.key == key)
                .map(Known::object)
                .findFirst();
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
}
