package org.deckle.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntryFlag;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.deckle.platform.AtomicFiles;

/**
 * A temporary folder that only its user can enter. Its run holds a lock in it, which the system frees however the run
 * ends, so a later run can tell whether the folder is abandoned.
 */
final class PrivateFolder implements AutoCloseable {
    private static final String LOCK = "deckle.lock";
    private static final String NEW_LOCK = "deckle.lock.new";
    private static final Duration LONGEST_MAKING = Duration.ofMinutes(10);

    /** What must go with an abandoned folder. */
    interface Remains {
        void clear(Path abandoned) throws IOException;
    }

    private final Path path;
    private final FileChannel lock;

    PrivateFolder(Path parent, String prefix) throws IOException {
        this.path = Files.createTempDirectory(parent.toRealPath(), prefix);
        AtomicFiles.keepPrivate(path, AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT);
        // It gets its name once it is held, so that no other run finds it free.
        this.lock = FileChannel.open(path.resolve(NEW_LOCK), CREATE_NEW, WRITE);
        lock.lock();
        AtomicFiles.rename(path.resolve(NEW_LOCK), path.resolve(LOCK));
    }

    Path path() {
        return path;
    }

    /** Deletes the folders that dead runs of this user left in a place. */
    void clearAbandoned(Path parent, String prefix, Remains remains) throws IOException {
        for (File file : children(parent.toFile())) {
            if (!file.getName().startsWith(prefix)) {
                continue;
            }
            Path other = file.toPath();
            try {
                // Closing any channel to this run's own lock would free it.
                if (Files.isDirectory(other, NOFOLLOW_LINKS)
                        && Files.getOwner(other, NOFOLLOW_LINKS).equals(Files.getOwner(path))
                        && !Files.isSameFile(other, path)) {
                    clearIfAbandoned(other, remains);
                }
            } catch (NoSuchFileException gone) {
                // Its own run, or a third, has just deleted it.
            }
        }
    }

    @Override
    public synchronized void close() {
        delete(path);
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Windows and NFS keep an open file, and so its folder.
        path.toFile().delete();
    }

    private static void clearIfAbandoned(Path folder, Remains remains) throws IOException {
        if (Files.exists(folder.resolve(LOCK))) {
            try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), WRITE)) {
                if (channel.tryLock() == null) {
                    return;
                }
                remains.clear(folder);
                delete(folder);
            }
            folder.toFile().delete();
        } else if (Files.getLastModifiedTime(folder)
                .toInstant()
                .isBefore(Instant.now().minus(LONGEST_MAKING))) {
            // Its run died while making it, so it holds nothing else.
            folder.resolve(NEW_LOCK).toFile().delete();
            folder.toFile().delete();
        }
    }

    /** The lock goes last, so that what cannot be deleted now is tried again by the next run. */
    private static void delete(Path folder) {
        List<File> left = children(folder.toFile()).stream()
                .filter(file -> !file.getName().equals(LOCK) && !deleteTree(file))
                .toList();
        if (left.isEmpty()) {
            deleteTree(folder.toFile());
        }
    }

    private static boolean deleteTree(File file) {
        if (!Files.isSymbolicLink(file.toPath())) {
            children(file).forEach(PrivateFolder::deleteTree);
        }
        return file.delete();
    }

    private static List<File> children(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).toList();
    }
}
