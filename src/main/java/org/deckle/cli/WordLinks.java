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
    private static final Pattern LINK = Pattern.compile("(Target=\")([^\"#?]*+)(?=[^>]*TargetMode=\"External\")");

    private WordLinks() {}

    static void rebase(Path file, Path to) throws IOException {
        List<String> oldFolder = FlatLinks.folderOf(file);
        List<String> newFolder = FlatLinks.folderOf(to);
        try (FileSystem zip = FileSystems.newFileSystem(file);
                Stream<Path> lists = Files.list(zip.getPath("word/_rels"))) {
            for (Path list : lists.toList()) {
                String was = Files.readString(list, ISO_8859_1);
                String now = LINK.matcher(was)
                        .replaceAll(link -> Matcher.quoteReplacement(
                                link.group(1) + FlatLinks.moved(link.group(2), oldFolder, newFolder)));
                if (!now.equals(was)) {
                    Files.writeString(list, now, ISO_8859_1);
                }
            }
        }
    }
}
