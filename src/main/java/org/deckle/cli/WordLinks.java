package org.deckle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps the links of a DOCX on their files when it is moved. Writer makes them relative to the file that it writes. */
final class WordLinks {
    private static final Pattern RELATION = Pattern.compile("(Target=\")([^\"#?]*+)(?=[^>]*TargetMode=\"External\")");
    /** A link to a place within a file is a field. */
    private static final Pattern FIELD =
            Pattern.compile("(<w:instrText[^>]*+>\\s*+HYPERLINK &quot;)((?:(?!&quot;)[^<#?])*+)");

    private WordLinks() {}

    static void rebase(Path file, Path to) throws IOException {
        List<String> oldFolder = FlatLinks.folderOf(file);
        List<String> newFolder = FlatLinks.folderOf(to);
        try (FileSystem zip = FileSystems.newFileSystem(file);
                Stream<Path> parts = Files.walk(zip.getPath("word"))) {
            for (Path part : parts.filter(
                            it -> Files.isRegularFile(it) && it.toString().matches(".*\\.(xml|rels)"))
                    .toList()) {
                // One character for each byte, so that all else is written back as it was.
                String was = Files.readString(part, ISO_8859_1);
                String now = (part.toString().endsWith(".rels") ? RELATION : FIELD)
                        .matcher(was)
                        .replaceAll(link -> Matcher.quoteReplacement(
                                link.group(1) + FlatLinks.moved(link.group(2), oldFolder, newFolder)));
                if (!now.equals(was)) {
                    Files.writeString(part, now, ISO_8859_1);
                }
            }
        }
    }
}
