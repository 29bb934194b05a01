package org.deckle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deckle.platform.AtomicFiles;

/**
 * Keeps the links of a flat ODT on their files when it is moved. Writer's other filters take {@code DocumentBaseURL} for
 * the document's place. The flat one goes by the file that it reads or writes, which here is a temporary copy.
 */
final class FlatLinks {
    private static final int HEAD = 8192;
    private static final String FILE = "file://";
    private static final Pattern FLAT = Pattern.compile("\\A[^<]{0,8}(?:<[?!][^>]*+>\\s*+)*+<office:document\\s");

    /** A chart's address names the document that holds its data, and no file. */
    private static final Pattern LINK =
            Pattern.compile("(<(?!chart:chart\\s)[^<>]*?\\sxlink:href\\s*=\\s*([\"']))((?:(?!\\2)[^<#?])*+)");

    private static final Pattern NOT_A_PATH = Pattern.compile("\\A(?:\\z|//|\\p{Alpha}[\\p{Alnum}+.-]*:)");

    private FlatLinks() {}

    /** Makes links that are right for a document at one place right for it at another. Leaves other formats alone. */
    static void rebase(Path file, Path from, Path to) throws IOException {
        // One character for each byte, so that all else is written back as it was.
        try (InputStream bytes = Files.newInputStream(file)) {
            if (!FLAT.matcher(new String(bytes.readNBytes(HEAD), ISO_8859_1)).find()) {
                return;
            }
        }
        List<String> oldFolder = folderOf(from);
        List<String> newFolder = folderOf(to);
        String xml = LINK.matcher(Files.readString(file, ISO_8859_1))
                .replaceAll(
                        link -> Matcher.quoteReplacement(link.group(1) + moved(link.group(3), oldFolder, newFolder)));
        AtomicFiles.write(file, xml.getBytes(ISO_8859_1));
    }

    /** By names, since a link may hold spaces and other signs that {@link java.net.URI} refuses. */
    static String moved(String link, List<String> from, List<String> to) {
        String path = link.startsWith(FILE + "/") ? link.substring(FILE.length()) : link;
        if (NOT_A_PATH.matcher(path).find()) {
            return link;
        }
        List<String> target = resolved(path, from);
        int shared = 0;
        while (shared < Math.min(to.size(), target.size() - 1) && to.get(shared).equals(target.get(shared))) {
            shared++;
        }
        // With no folder in common, the two may be on different drives.
        if (shared == 0) {
            return FILE + "/" + String.join("/", target);
        }
        String relative = "../".repeat(to.size() - shared) + String.join("/", target.subList(shared, target.size()));
        return NOT_A_PATH.matcher(relative).find() ? "./" + relative : relative;
    }

    private static List<String> resolved(String path, List<String> folder) {
        boolean absolute = path.startsWith("/");
        List<String> names = new ArrayList<>(absolute ? List.of() : folder);
        for (String name : path.substring(absolute ? 1 : 0).split("/", -1)) {
            if (!name.equals("..") && !name.equals(".")) {
                names.add(name);
            } else if (name.equals("..") && !names.isEmpty()) {
                names.remove(names.size() - 1);
            }
        }
        return names;
    }

    /** As its names stand in an XML attribute. */
    static List<String> folderOf(Path file) {
        String path = file.toUri().getRawPath().replace("&", "&amp;").replace("'", "&apos;");
        List<String> names = resolved(path, List.of());
        return names.subList(0, names.size() - 1);
    }
}
