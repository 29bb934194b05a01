package org.deckle.faults;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.deckle.text.Phrase;

/** Logs bugs, and remembers the latest errors. */
public final class Faults {
    private static final int REMEMBERED = 20;
    private static final int PLACES_REMEMBERED = 4;
    private static final Deque<String> RECENT = new ArrayDeque<>();

    private Faults() {}

    /** Gives kinds and places only, because a message may quote the document or a key. */
    public static void log(Throwable fault) {
        System.getLogger("org.deckle").log(System.Logger.Level.ERROR, "Deckle fault" + trace(fault, Integer.MAX_VALUE));
        note("fault" + trace(fault, PLACES_REMEMBERED));
    }

    /** Logs it, and returns what to tell the user. */
    public static Phrase told(Throwable fault) {
        log(fault);
        return Phrase.of("problem.internal", fault.getClass().getSimpleName());
    }

    /** Pass only words of Deckle's own: a server's may quote the document. */
    public static synchronized void note(String error) {
        if (RECENT.size() == REMEMBERED) {
            RECENT.removeFirst();
        }
        RECENT.addLast(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + error);
    }

    public static synchronized List<String> recent() {
        return List.copyOf(RECENT);
    }

    private static String trace(Throwable fault, int places) {
        var trace = new StringBuilder();
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            trace.append("\n").append(cause.getClass().getName());
            Arrays.stream(cause.getStackTrace())
                    .limit(places)
                    .forEach(place -> trace.append("\n\tat ").append(place));
        }
        return trace.toString();
    }
}
