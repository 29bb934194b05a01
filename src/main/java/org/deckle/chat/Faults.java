package org.deckle.chat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.deckle.text.Phrase;

/** Logs bugs. */
public final class Faults {
    private Faults() {}

    /** Gives kinds and places only, because a message may quote the document or a key. */
    public static void log(Throwable fault) {
        var trace = new StringBuilder("Deckle fault");
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            trace.append("\n").append(cause.getClass().getName());
            trace.append(Arrays.stream(cause.getStackTrace())
                    .map(place -> "\n\tat " + place)
                    .collect(Collectors.joining()));
        }
        System.getLogger("org.deckle").log(System.Logger.Level.ERROR, trace.toString());
    }

    /** Logs it, and returns what to tell the user. */
    public static Phrase told(Throwable fault) {
        log(fault);
        return Phrase.of("problem.internal", fault.getClass().getSimpleName());
    }
}
