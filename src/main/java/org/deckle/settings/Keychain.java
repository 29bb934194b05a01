package org.deckle.settings;

import com.github.javakeyring.BackendNotSupportedException;
import com.github.javakeyring.Keyring;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.deckle.faults.Faults;
import org.deckle.platform.Threads;

/** The system's store of secrets. Any call may wait while the user is asked to unlock it. */
final class Keychain {
    private static final String SERVICE = "org.deckle";

    /** There is none, or it is locked, or it lacks the entry. */
    static final class Unavailable extends Exception {
        private static final long serialVersionUID = 1;

        Unavailable(Throwable cause) {
            super(cause);
        }
    }

    private Keychain() {}

    static String read(String site) throws Unavailable {
        return with(keyring -> Objects.requireNonNull(keyring.getPassword(SERVICE, site)));
    }

    /** It reads the key back, since a write that was declined can end without an error. */
    static void write(String site, String key) throws Unavailable {
        with(keyring -> {
            keyring.setPassword(SERVICE, site, key);
            if (!key.equals(keyring.getPassword(SERVICE, site))) {
                throw new BackendNotSupportedException("The keychain did not keep the key");
            }
            return key;
        });
    }

    static void delete(String site) throws Unavailable {
        with(keyring -> {
            keyring.deletePassword(SERVICE, site);
            return site;
        });
    }

    private interface Use {
        String of(Keyring keyring) throws Exception;
    }

    /** The library finds its parts through the thread's class loader, and reports a missing service in many ways. */
    private static synchronized String with(Use use) throws Unavailable {
        var task = new FutureTask<>(() -> {
            try (Keyring keyring = Keyring.create()) {
                return use.of(keyring);
            }
        });
        // Its own threads inherit from this one that they do not keep the office from quitting.
        Threads.start("Deckle keychain", task, Faults::log);
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw new Unavailable(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable(e);
        }
    }
}
