package org.deckle.writer.saved;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.platform.AtomicFiles;
import org.deckle.text.Digest;
import org.deckle.writer.places.Addresses;

/** The saved journals in the profile. Each is there under its document's text, and under its file's address. */
final class JournalFiles {
    private static final int MOST_FILES = 600;

    private final Path folder;

    JournalFiles(Path profile) {
        this.folder = profile.resolve("pending-changes");
    }

    /** File formats differ in spaces, signs and numbers, but not in letters. */
    static String byText(String text) {
        return "text-" + Digest.of(Addresses.lettersOf(text));
    }

    static String byAddress(String url) {
        return "file-" + Digest.of(url);
    }

    boolean isEmpty() {
        return !Files.isDirectory(folder);
    }

    Optional<byte[]> read(String key) throws IOException {
        return Files.exists(file(key)) ? Optional.of(Files.readAllBytes(file(key))) : Optional.empty();
    }

    void write(List<String> keys, byte[] journal) throws IOException {
        for (String key : keys) {
            AtomicFiles.write(file(key), journal);
        }
        List<Path> latestFirst;
        try (Stream<Path> files = Files.list(folder)) {
            latestFirst = files.sorted(Comparator.comparingLong(
                            (Path file) -> -file.toFile().lastModified()))
                    .toList();
        }
        for (Path old : latestFirst.subList(Math.min(MOST_FILES, latestFirst.size()), latestFirst.size())) {
            Files.deleteIfExists(old);
        }
    }

    void delete(List<String> keys) throws IOException {
        for (String key : keys) {
            Files.deleteIfExists(file(key));
        }
    }

    private Path file(String key) {
        return folder.resolve(key + ".json");
    }
}
