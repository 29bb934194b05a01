package org.deckle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The two programs of an installed LibreOffice that the command line runs. */
record OfficePrograms(Path soffice, Path unopkg) {
    private static final List<String> FOLDERS = List.of(".", "program", "MacOS", "Contents/MacOS");
    private static final List<String> SOFFICE = List.of("soffice.exe", "soffice", "libreoffice");
    private static final List<String> UNOPKG = List.of("unopkg.com", "unopkg.exe", "unopkg");
    private static final Pattern SHELL_WORD = Pattern.compile("(?:'[^'\\n]*'|\"[^\"\\n]*\"|\\\\.|[^\\s'\"\\\\;=])++");
    private static final Pattern QUOTING = Pattern.compile("'([^']*)'|\"([^\"]*)\"|\\\\(.)");
    private static final int LONGEST_WRAPPER = 8192;
    private static final int MOST_WRAPPERS = 3;

    /** The home is LibreOffice's folder or program, or empty to look on the PATH and then in the usual places. */
    static OfficePrograms find(String home, Map<String, String> environment) throws Failure, IOException {
        String userHome = environment.getOrDefault("HOME", System.getProperty("user.home"));
        List<File> candidates = (home.isEmpty() ? places(environment, userHome) : Stream.of(home))
                .map(File::new)
                .flatMap(OfficePrograms::candidates)
                .toList();
        return firstOf(candidates, userHome, MOST_WRAPPERS)
                .orElseThrow(() -> new Failure(
                        Exit.OFFICE,
                        "no_office",
                        home.isEmpty()
                                ? "LibreOffice was not found. Install it, or give its folder with --office."
                                : "LibreOffice was not found in " + home
                                        + ". Give --office the folder that holds soffice and unopkg."));
    }

    private static Stream<String> places(Map<String, String> environment, String userHome) {
        // Windows spells its variables in any case, and allows quotes on the PATH.
        Stream<String> path = environment.entrySet().stream()
                .filter(variable -> variable.getKey().equalsIgnoreCase("PATH"))
                .flatMap(variable -> Stream.of(variable.getValue().split(File.pathSeparator, -1)))
                .map(folder -> folder.replace("\"", ""))
                .filter(folder -> !folder.isEmpty());
        return Stream.concat(
                path,
                Stream.of(
                        "/Applications/LibreOffice.app",
                        userHome + "/Applications/LibreOffice.app",
                        environment.getOrDefault("ProgramFiles", "C:/Program Files") + "/LibreOffice"));
    }

    private static Stream<File> candidates(File place) {
        return place.isFile()
                ? Stream.of(place)
                : FOLDERS.stream().flatMap(folder -> existing(new File(place, folder), SOFFICE));
    }

    /** The real program has unopkg beside it. A wrapper, such as Homebrew's, has not, and names the real one. */
    private static Optional<OfficePrograms> firstOf(List<File> candidates, String userHome, int wrappers)
            throws IOException {
        for (File candidate : candidates) {
            Path real = candidate.toPath().toRealPath();
            File folder = Objects.requireNonNull(real.getParent()).toFile();
            Optional<OfficePrograms> found = existing(folder, SOFFICE)
                    .flatMap(soffice -> existing(folder, UNOPKG)
                            .map(unopkg -> new OfficePrograms(soffice.toPath(), unopkg.toPath())))
                    .findFirst();
            if (found.isEmpty() && wrappers > 0 && Files.isReadable(real)) {
                found = firstOf(namedIn(real, userHome), userHome, wrappers - 1);
            }
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Reads a script, and does not run it. */
    private static List<File> namedIn(Path wrapper, String userHome) throws IOException {
        String script;
        try (InputStream bytes = Files.newInputStream(wrapper)) {
            script = new String(bytes.readNBytes(LONGEST_WRAPPER), UTF_8);
        }
        return SHELL_WORD
                .matcher(script.startsWith("#!") ? script.replaceAll("(?m)^\\s*#.*", "") : "")
                .results()
                .map(MatchResult::group)
                .map(word -> QUOTING.matcher(word).replaceAll("$1$2$3"))
                .map(word -> word.replace("${HOME}", userHome).replace("$HOME", userHome))
                .map(word -> new File(word.startsWith("~/") ? userHome + word.substring(1) : word))
                .filter(file -> file.isAbsolute() && SOFFICE.contains(file.getName()) && file.isFile())
                .toList();
    }

    private static Stream<File> existing(File folder, List<String> names) {
        return names.stream().map(name -> new File(folder, name)).filter(File::isFile);
    }
}
