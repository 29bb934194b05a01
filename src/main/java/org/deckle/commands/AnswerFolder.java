package org.deckle.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.deckle.platform.AtomicFiles;
import org.deckle.text.Digest;

/**
 * Keeps the answers for one document in files that only the user can read.
 *
 * @param document its address, or anything else that tells it from others
 */
public record AnswerFolder(Path folder, String document) implements AnswerStore {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    /** A crash can cut a line within a character, which must not spoil the others. */
    @Override
    public List<String> read(String name) throws IOException {
        deleteOlderThan(folder, Instant.now().minus(KEPT_FOR));
        Path file = file(name);
        return Files.exists(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
    }

    /** Each write starts a line, in case the last one was cut. */
    @Override
    public void append(String name, List<String> lines) throws IOException {
        AtomicFiles.append(file(name), ("\n" + String.join("\n", lines)).getBytes(UTF_8));
    }

    @Override
    public void remove(String name) throws IOException {
        Files.deleteIfExists(file(name));
    }

    /** Deletes the answers of every document's jobs that were last written before a time. */
    public static void deleteOlderThan(Path folder, Instant limit) throws IOException {
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.jsonl")) {
                for (Path file : files) {
                    if (file.toFile().lastModified() <= limit.toEpochMilli()) {
                        Files.deleteIfExists(file);
                    }
                }
            }
        }
    }

    private Path file(String name) {
        return folder.resolve(Digest.of(document + "\n" + name) + ".jsonl");
    }
}
