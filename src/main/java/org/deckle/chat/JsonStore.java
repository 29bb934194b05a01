package org.deckle.chat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.deckle.platform.AtomicFiles;
import org.deckle.text.Digest;
import org.deckle.text.Phrase;

/** A folder with one versioned JSON file for each document, named by a hash of the document's address. */
final class JsonStore {
    /** A file that could not be understood, and now has another name. */
    static final class SetAside extends Exception {
        private static final long serialVersionUID = 1;

        private final transient Phrase phrase;

        SetAside(Phrase phrase) {
            this.phrase = phrase;
        }

        Phrase phrase() {
            return phrase;
        }
    }

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;
    private final int format;

    JsonStore(Path folder, int format) {
        this.folder = folder;
        this.format = format;
    }

    /** It opens every format up to its own. The reader throws {@link IllegalArgumentException} for JSON of the wrong shape. */
    <T> Optional<T> read(String url, Function<JsonNode, T> reader) throws IOException, SetAside {
        Path file = file(url);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            JsonNode json = JSON.readTree(Files.readAllBytes(file));
            int found = json.path("format").asInt();
            if (found < 1 || found > format) {
                throw setAside(file, found > format ? "problem.newer_file" : "problem.damaged_file");
            }
            return Optional.of(reader.apply(json));
        } catch (JsonProcessingException | CharConversionException | IllegalArgumentException damaged) {
            throw setAside(file, "problem.damaged_file");
        }
    }

    void write(String url, ObjectNode content) throws IOException {
        ObjectNode json = JSON.createObjectNode().put("format", format).setAll(content);
        AtomicFiles.write(file(url), JSON.writeValueAsBytes(json));
    }

    void remove(String url) throws IOException {
        Files.deleteIfExists(file(url));
    }

    /** Removes a document's file with any that were set aside. */
    void purge(String url) throws IOException {
        deleteMatching(Digest.of(url) + "*");
    }

    void purgeAll() throws IOException {
        deleteMatching("*");
    }

    private void deleteMatching(String glob) throws IOException {
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
                for (Path file : files) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    private static SetAside setAside(Path file, String why) throws IOException {
        Path aside = file.resolveSibling(file.getFileName() + "." + System.currentTimeMillis() + ".aside");
        AtomicFiles.rename(file, aside);
        return new SetAside(Phrase.of(why, aside.toString()));
    }

    private Path file(String url) {
        return folder.resolve(Digest.of(url) + ".json");
    }
}
