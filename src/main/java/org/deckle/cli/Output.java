package org.deckle.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.deckle.platform.FileFilters;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where an edited document goes. */
final class Output {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write: .odt, .docx, .fodt or .pdf.")
    private String output = "";

    @Option(names = "--in-place", description = "Overwrites the input.")
    private boolean inPlace;

    @Option(names = "--force", description = "Overwrites an output that exists, unless that is the input.")
    private boolean force;

    @Option(
            names = "--track",
            negatable = true,
            description = "Whether to track the changes. Only translate does not by default.")
    private @Nullable Boolean track;

    record Target(Path file, String filter) {
        boolean is(Path other) throws Failure {
            return Files.exists(file) && Files.exists(other) && isSame(file, other);
        }

        boolean isWord() {
            return filter.equals(FileFilters.WORD);
        }
    }

    boolean isNamed() {
        return inPlace || !output.isEmpty();
    }

    boolean tracks(boolean byDefault) {
        return track == null ? byDefault : track;
    }

    /** Checks all that it can before any work is done. The suffix goes into the name if none was given. */
    Target target(Path input, String suffix) throws Failure {
        if (inPlace && !output.isEmpty()) {
            throw new Failure(Exit.BAD_INPUT, "bad_arguments", "Give --output or --in-place, not both.");
        }
        String beside = String.valueOf(input.getFileName())
                .replaceFirst("(\\.[^.]*)?$", "." + suffix.strip().replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-") + "$1");
        Path file = inPlace ? input : Input.path(output.isEmpty() ? input.getParent() + "/" + beside : output);
        String name = String.valueOf(file.getFileName());
        String filter = FileFilters.of(name).orElse(null);
        if (filter == null) {
            throw Failure.badFile(
                    "Deckle cannot write " + name + ". Give --output a name that ends in .odt, .docx, .fodt or .pdf.");
        }
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)
                || !Files.isWritable(folder)
                || Files.isDirectory(file)
                || (Files.exists(file) && !Files.isWritable(file))) {
            throw Failure.badFile(file + " cannot be written. Create its folder, or give another --output.");
        }
        if (Files.exists(file) && !inPlace && isSame(file, input)) {
            throw Failure.badFile("The output is the input. To overwrite it, use --in-place.");
        }
        if (Files.exists(file) && !inPlace && !force) {
            throw Failure.badFile(file + " exists. Add --force to overwrite it, or give another --output.");
        }
        if (Files.exists(folder.resolve(".~lock." + name + "#"))) {
            throw Failure.badFile(file + " is open in LibreOffice. Close it there, or give another --output.");
        }
        return new Target(file, filter);
    }

    private static boolean isSame(Path a, Path b) throws Failure {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException e) {
            throw Failure.badFile(a + " cannot be read (" + e + "). Give another --output.");
        }
    }
}
