package org.deckle.writer.history;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Format 1 of the name that a swap keeps, which was a file in the profile. */
final class RealNameFile {
    private RealNameFile() {}

    /** Puts back the name in the file, if there is one, and deletes it. */
    static void migrate(Path folder, UserName name) {
        Path file = folder.resolve("real-name.json");
        if (!Files.exists(file)) {
            return;
        }
        try {
            read(file).ifPresent(name::restore);
            Files.deleteIfExists(file);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    /** A file that is empty or cut short means that the office died before the name was touched. */
    private static Optional<UserName.Kept> read(Path file) throws IOException {
        try {
            JsonNode saved = new ObjectMapper().readTree(file.toFile());
            return Optional.of(saved)
                    .filter(it -> it.has("standIn"))
                    .map(it -> new UserName.Kept(
                            it.path("givenName").asText(),
                            it.path("surname").asText(),
                            it.path("standIn").asText()));
        } catch (JsonProcessingException cutShort) {
            return Optional.empty();
        }
    }
}
