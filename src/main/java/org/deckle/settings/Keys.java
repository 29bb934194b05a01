package org.deckle.settings;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.deckle.faults.Faults;
import org.deckle.llm.api.ErrorCode;
import org.deckle.llm.api.ModelException;
import org.deckle.platform.AtomicFiles;
import org.deckle.text.Phrase;

/**
 * The API keys, by site. One file says which sites have a key in the keychain, so that it is not opened in vain, and
 * holds the keys for which there was none.
 */
public final class Keys {
    public enum Place {
        NOWHERE,
        KEYCHAIN,
        FILE
    }

    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Object WRITING = new Object();

    private final Path file;

    public Keys(Path folder) {
        this.file = folder.resolve("keys.json");
    }

    public Path file() {
        return file;
    }

    public Place place(String site) throws IOException {
        JsonNode entry = load().path(site);
        return entry.has("key") ? Place.FILE : entry.has("keychain") ? Place.KEYCHAIN : Place.NOWHERE;
    }

    /** Empty if the site has none. */
    public String read(String site) throws ModelException {
        try {
            return place(site) == Place.KEYCHAIN
                    ? Keychain.read(site)
                    : load().path(site).path("key").asText();
        } catch (Keychain.Unavailable e) {
            throw new ModelException(ErrorCode.UNAUTHORIZED, Phrase.of("failure.keychain"), e);
        } catch (IOException e) {
            throw new ModelException(ErrorCode.UNAUTHORIZED, Phrase.of("failure.key_file", file.toString()), e);
        }
    }

    /** Returns false, and stores nothing, if there is no keychain. */
    public boolean putInKeychain(String site, String key) throws IOException {
        try {
            Keychain.write(site, key);
        } catch (Keychain.Unavailable none) {
            return false;
        }
        update(sites -> sites.putObject(site).put("keychain", true));
        return true;
    }

    public void putInFile(String site, String key) throws IOException {
        update(sites -> sites.putObject(site).put("key", key));
    }

    public void delete(String site) throws IOException {
        Place place = place(site);
        if (place == Place.KEYCHAIN) {
            try {
                Keychain.delete(site);
            } catch (Keychain.Unavailable e) {
                // The user may have deleted it there already, which must not make it impossible to forget here.
                Faults.note("The keychain did not delete a key");
            }
        }
        if (place != Place.NOWHERE) {
            update(sites -> sites.remove(site));
        }
    }

    private ObjectNode load() throws IOException {
        if (!Files.exists(file)) {
            return JSON.createObjectNode();
        }
        try {
            JsonNode stored = JSON.readTree(Files.readAllBytes(file));
            if (stored.path("format").asInt() == FORMAT && stored.path("sites") instanceof ObjectNode sites) {
                return sites;
            }
        } catch (JsonProcessingException quotesTheKey) {
            // Reported below, without the parser's words.
        }
        throw new IOException(file + " is damaged, or from a later Deckle");
    }

    private void update(Consumer<ObjectNode> change) throws IOException {
        synchronized (WRITING) {
            ObjectNode sites = load();
            change.accept(sites);
            AtomicFiles.write(
                    file,
                    JSON.writeValueAsBytes(
                            JSON.createObjectNode().put("format", FORMAT).set("sites", sites)));
        }
    }
}
