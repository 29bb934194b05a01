package org.deckle.office;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.deckle.faults.Faults;
import org.deckle.llm.Forwarding;
import org.deckle.llm.api.Cancellation;
import org.deckle.llm.api.ModelException;
import org.deckle.llm.http.Connection;
import org.deckle.llm.http.Network;
import org.deckle.platform.Threads;

/** Where each model's text goes, as its server last told any part of this office. */
public final class Destinations {
    private static final Map<Connection, Optional<String>> FORWARDED = new ConcurrentHashMap<>();
    private static final Set<Connection> ASKING = ConcurrentHashMap.newKeySet();

    private Destinations() {}

    static void note(Connection connection, Optional<String> forwardedTo) {
        FORWARDED.put(key(connection), forwardedTo);
    }

    /** The other computers that get the text. */
    public static List<String> of(Connection connection) {
        return Stream.of(connection.remoteHost(), FORWARDED.getOrDefault(key(connection), Optional.empty()))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** Whether a server on this computer has yet to tell if it forwards. */
    public static boolean isOpen(Connection connection) {
        return ASKING.contains(key(connection));
    }

    /** Asks a server on this computer, and runs {@code done} on another thread. Any other is asked only with a request. */
    static void ask(Connection connection, Runnable done) {
        Connection key = key(connection);
        if (!key.isLocal()) {
            return;
        }
        ASKING.add(key);
        Threads.start(
                "Deckle destination",
                () -> {
                    try {
                        note(key, Forwarding.host(key, Network.THIS_COMPUTER, new Cancellation()));
                    } catch (ModelException notRunning) {
                        // Each request asks again before it sends anything, and reports the failure.
                    } finally {
                        ASKING.remove(key);
                        done.run();
                    }
                },
                Faults::log);
    }

    private static Connection key(Connection connection) {
        return Connection.to(connection.url().strip(), connection.model().strip());
    }
}
