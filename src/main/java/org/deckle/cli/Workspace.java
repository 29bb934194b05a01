package org.deckle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import org.deckle.platform.AtomicFiles;

/** All the temporary files of one run. Making it clears what killed runs left behind. */
final class Workspace implements AutoCloseable {
    private static final String RUN = "deckle-run-";
    private static final String DRAFT = ".deckle-draft-";

    /** Names the folder where the run has a draft. */
    private static final String DRAFT_PLACE = "draft-place";

    private final PrivateFolder folder;

    Workspace() throws IOException {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toRealPath();
        this.folder = new PrivateFolder(temporary, RUN);
        folder.clearAbandoned(temporary, RUN, abandoned -> {
            OfficeProcesses.end(abandoned);
            Path note = abandoned.resolve(DRAFT_PLACE);
            if (Files.exists(note)) {
                clearDrafts(Path.of(URI.create(Files.readString(note))));
            }
        });
    }

    Path path() {
        return folder.path();
    }

    /** The target is whole or as it was, whatever happens meanwhile, and no more readable than the input. */
    synchronized void deliver(Path saved, Path target, Path input) throws IOException {
        boolean replacing = Files.exists(target);
        Path real = replacing ? target.toRealPath() : target;
        Path place = Objects.requireNonNull(real.getParent());
        // A restart may have emptied the temporary folder, and with it the note of an earlier draft.
        clearDrafts(place);
        AtomicFiles.write(path().resolve(DRAFT_PLACE), place.toUri().toString().getBytes(UTF_8));
        try (var drafts = new PrivateFolder(place, DRAFT)) {
            Path blank = Files.createFile(drafts.path().resolve("blank"));
            // Only a copy can carry a POSIX access list, which Java cannot read.
            Path draft = Files.copy(
                    replacing ? real : input, drafts.path().resolve("draft"), StandardCopyOption.COPY_ATTRIBUTES);
            draft.toFile().setWritable(true);
            try (OutputStream bytes = Files.newOutputStream(draft, WRITE, TRUNCATE_EXISTING)) {
                Files.copy(saved, bytes);
            }
            Readers.limit(draft, replacing ? real : blank, input, Files.getOwner(blank));
            AtomicFiles.rename(draft, real);
        }
    }

    /** Waits for a delivery that is under way. */
    @Override
    public synchronized void close() {
        folder.close();
    }

    private void clearDrafts(Path place) throws IOException {
        folder.clearAbandoned(place, DRAFT, abandoned -> {});
    }
}
