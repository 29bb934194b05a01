package org.deckle.chat;

import java.util.function.Consumer;

/** Threads for network work. They never keep the office from quitting. */
public final class Workers {
    private Workers() {}

    public static void start(String name, Runnable work, Consumer<Throwable> onFault) {
        var worker = new Thread(work, name);
        worker.setDaemon(true);
        worker.setContextClassLoader(Workers.class.getClassLoader());
        worker.setUncaughtExceptionHandler((thread, fault) -> onFault.accept(fault));
        worker.start();
    }
}
