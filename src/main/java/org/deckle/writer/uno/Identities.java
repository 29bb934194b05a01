package org.deckle.writer.uno;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Gives each UNO object a number that lasts as long as the object, and is never given to another. */
public final class Identities {
    /** The object is held so that Writer keeps it, and does not hand its address to a new one. */
    private record Known(long key, Object object) {}

    private Map<String, Known> known = new HashMap<>();
    private Map<String, Known> earlier = new HashMap<>();
    private final Map<Long, Object> notes = new HashMap<>();
    private long last;

    public long of(Object object) {
        return key(Uno.identity(object), object);
    }

    /** A note is read later than its marker, by the marker's key. */
    public long ofNote(Object note) {
        long key = of(note);
        notes.put(key, note);
        return key;
    }

    public Object note(long key) {
        return Objects.requireNonNull(notes.get(key));
    }

    /** For something that must not be held, and that a name tells from all others. */
    public long named(String name) {
        return key(name, name);
    }

    /** Starts a reading of the whole document. An earlier one may have been given up half-way. */
    public void startRenewal() {
        earlier.putAll(known);
        notes.clear();
        known = new HashMap<>();
    }

    /** Lets go of the objects that the reading did not meet. */
    public void endRenewal() {
        earlier = new HashMap<>();
    }

    public void forgetAll() {
        notes.clear();
        known = new HashMap<>();
        endRenewal();
    }

    private long key(String identity, Object object) {
        return known.computeIfAbsent(identity, unused -> {
                    Known before = earlier.get(identity);
                    return before != null ? before : new Known(++last, object);
                })
                .key;
    }
}
