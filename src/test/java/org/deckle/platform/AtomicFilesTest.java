package org.deckle.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    private Path folder;

    @Test
    void aFileIsReplacedOrAddedToAndIsItsOwnersAlone() throws IOException {
        Path replaced = Files.writeString(folder.resolve("replaced"), "Old and longer");
        Path added = folder.resolve("new/added");

        AtomicFiles.write(replaced, "New".getBytes(UTF_8));
        AtomicFiles.append(added, "One".getBytes(UTF_8));
        AtomicFiles.append(added, "Two".getBytes(UTF_8));

        assertThat(replaced).hasContent("New");
        assertThat(added).hasContent("OneTwo");
        assertThat(Files.getPosixFilePermissions(replaced)).isEqualTo(fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(added)).isEqualTo(fromString("rw-------"));
    }

    @Test
    void aFailedWriteLeavesNoDraft() throws IOException {
        Files.createDirectories(folder.resolve("taken/full"));

        assertThatIOException().isThrownBy(() -> AtomicFiles.write(folder.resolve("taken"), "A key".getBytes(UTF_8)));
        assertThat(folder.toFile().list()).containsExactly("taken");
    }
}
