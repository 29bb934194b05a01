package org.deckle.commands.files;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.deckle.platform.AtomicFiles;
import org.deckle.text.Phrase;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/**
 * A file as a user names it: by a path, which may be in quotes, or by a file URL.
 *
 * @param use "glossary", "memory", "source" or "file", which starts the keys of its messages and ends its error code
 */
public record UserFile(String use, String place) {
    public Path path() throws UnusableFile {
        String typed = place.strip().replaceAll("^\"|\"$", "");
        try {
            if (typed.startsWith("~/")) {
                return Path.of(System.getProperty("user.home"), typed.substring(2));
            }
            return (typed.startsWith("file:") ? Path.of(URI.create(typed.replace(" ", "%20"))) : Path.of(typed))
                    .toAbsolutePath();
        } catch (IllegalArgumentException e) {
            throw unusable("missing", e);
        }
    }

    public Path existing() throws UnusableFile {
        if (!Files.isRegularFile(path())) {
            throw unusable("missing", null);
        }
        return path();
    }

    /** Its path, if it is yet to be made and can be. */
    public Path vacant() throws UnusableFile {
        Path file = path();
        if (Files.exists(file) || file.getParent() == null || !Files.isDirectory(file.getParent())) {
            throw new UnusableFile("bad_" + use, Phrase.of("file.not_vacant", place), null);
        }
        return file;
    }

    public byte[] bytes(int mostMegabytes) throws UnusableFile {
        try {
            if (Files.size(existing()) > mostMegabytes * 1_000_000L) {
                throw unusable("too_large", null, mostMegabytes);
            }
            return Files.readAllBytes(path());
        } catch (IOException e) {
            throw unusable("missing", e);
        }
    }

    /** In whatever encoding it was saved in. */
    public static String text(byte[] bytes) throws IOException {
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, StandardCharsets.UTF_8)) {
            var text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        }
    }

    public void write(byte[] content) throws UnusableFile {
        try {
            AtomicFiles.replace(path(), content);
        } catch (IOException e) {
            throw new UnusableFile("bad_" + use, Phrase.of("file.not_written", place, e.toString()), e);
        }
    }

    public boolean hasExtension(String extension) {
        return place.strip().toLowerCase(Locale.ROOT).matches("(?s).*\\." + extension + "\"?");
    }

    /** The message has the file's name, and then the details. */
    public UnusableFile unusable(String why, @Nullable Throwable cause, Object... details) {
        return new UnusableFile(
                "bad_" + use,
                new Phrase(
                        use + "." + why,
                        Stream.concat(Stream.of(place), Stream.of(details)).toList()),
                cause);
    }
}
