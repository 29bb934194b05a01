package org.deckle.writer;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.star.configuration.theDefaultProvider;
import com.sun.star.uno.XComponentContext;
import com.sun.star.util.XChangesBatch;
import com.sun.star.util.XFlushable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Puts another name in the user's profile for the length of an edit, which is the only way to name the author of a
 * tracked change. The real name goes to a file first, so that it can be put back if the office is killed meanwhile.
 */
final class AuthorSwap implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int FORMAT = 1;

    /** The user's name while any swap is on, so that a second one does not take the first's name for it. */
    private static final AtomicReference<Saved> REAL = new AtomicReference<>();

    record Saved(int format, String givenName, String surname, String standIn) {}

    private final Object profile;
    private final Path file;
    private final Saved saved;

    AuthorSwap(XComponentContext context, String author) {
        this.profile = profile(context);
        this.file = file(context);
        Saved now = new Saved(FORMAT, Uno.string(profile, "givenname"), Uno.string(profile, "sn"), author);
        this.saved = Objects.requireNonNullElse(REAL.compareAndExchange(null, now), now);
        try {
            Files.createDirectories(file.getParent());
            JSON.writeValue(file.toFile(), saved);
        } catch (IOException cause) {
            REAL.set(null);
            throw new UncheckedIOException(cause);
        }
        // Writing out what is pending makes it unlikely that the configuration is saved during the swap.
        Uno.as(XFlushable.class, theDefaultProvider.get(context)).flush();
        setName(profile, author, "");
    }

    /** Puts the user's name back if an earlier office was killed during a swap. */
    static void recover(XComponentContext context) {
        Path file = file(context);
        if (REAL.get() != null || !Files.exists(file)) {
            return;
        }
        try {
            // An empty file means that the office died before the name was touched.
            if (Files.size(file) > 0) {
                Saved saved = JSON.readValue(file.toFile(), Saved.class);
                Object profile = profile(context);
                if (Uno.string(profile, "givenname").equals(saved.standIn)
                        && Uno.string(profile, "sn").isEmpty()) {
                    setName(profile, saved.givenName, saved.surname);
                }
            }
            Files.delete(file);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    @Override
    public void close() {
        setName(profile, saved.givenName, saved.surname);
        REAL.set(null);
        try {
            Files.deleteIfExists(file);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    private static void setName(Object profile, String givenName, String surname) {
        Uno.set(profile, "givenname", givenName);
        Uno.set(profile, "sn", surname);
        Uno.run(() -> Uno.as(XChangesBatch.class, profile).commitChanges());
    }

    private static Object profile(XComponentContext context) {
        return Profile.settings(context, "/org.openoffice.UserProfile/Data");
    }

    private static Path file(XComponentContext context) {
        return Profile.folder(context).resolve("real-name.json");
    }
}
