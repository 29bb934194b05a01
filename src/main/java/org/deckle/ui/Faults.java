package org.deckle.ui;

import java.util.Arrays;
import java.util.stream.Collectors;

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
}
