package org.deckle.platform;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Writes files that only their owner can read, and that a crash cannot spoil. */
public final class AtomicFiles {
    private static final Object APPENDING = new Object();

    private AtomicFiles() {}

    /** A crash leaves the old file or the new one, and at worst a draft whose name starts with the file's. */
    public static void write(Path file, byte[] content) throws IOException {
        write(file, content, Optional.empty());
    }

    /** For a file of the user's own, which keeps its permissions and stays where a link to it leads. */
    public static void replace(Path file, byte[] content) throws IOException {
        Optional<Path> old = Files.exists(file) ? Optional.of(file.toRealPath()) : Optional.empty();
        if (old.isPresent() && !Files.isWritable(old.get())) {
            throw new AccessDeniedException(file.toString());
        }
        write(old.orElse(file), content, old);
    }

    private static void write(Path file, byte[] content, Optional<Path> like) throws IOException {
        Path folder = Files.createDirectories(
                Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Path draft = Files.createTempFile(folder, String.valueOf(file.getFileName()), ".tmp");
        try {
            if (like.isPresent()) {
                Files.copy(like.get(), draft, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
            } else {
                keepPrivate(draft);
            }
            Files.write(
                    draft,
                    content,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            rename(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Makes the file if it is missing. A crash can cut the addition short, but leaves what was there. */
    public static void append(Path file, byte[] addition) throws IOException {
        synchronized (APPENDING) {
            if (!Files.exists(file)) {
                write(file, new byte[0]);
            }
            Files.write(file, addition, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        }
    }

    /** In one step, over any file of that name. Both must be on one file system. */
    public static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    /** For a new temporary file or folder, which only POSIX systems make private by themselves. */
    public static void keepPrivate(Path temporary, AclEntryFlag... inheritance) throws IOException {
        AclFileAttributeView access = Files.getFileAttributeView(temporary, AclFileAttributeView.class);
        if (access != null) {
            access.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(access.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .setFlags(inheritance)
                    .build()));
        }
    }
}
