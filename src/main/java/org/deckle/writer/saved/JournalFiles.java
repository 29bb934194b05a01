package org.deckle.writer.saved;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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

    /** For a copy in which a field, such as a date, shows something else. It counts how often each letter comes. */
    static String byTextOutside(String text, String fields) {
        Map<Integer, Integer> counts = new TreeMap<>();
        Addresses.lettersOf(text).codePoints().forEach(letter -> counts.merge(letter, 1, Integer::sum));
        Addresses.lettersOf(fields).codePoints().forEach(letter -> counts.merge(letter, -1, Integer::sum));
        counts.values().removeIf(count -> count == 0);
        return "letters-" + Digest.of(counts.toString());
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
