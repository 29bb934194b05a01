package org.deckle.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The document that a command works on. */
final class Input {
    @Parameters(index = "0", paramLabel = "FILE", description = "An ODT or DOCX file.")
    private String file = "";

    @Mixin
    private Common common = new Common();

    Path file() throws Failure {
        return readable(file);
    }

    String office() {
        return common.office();
    }

    static Path readable(String typed) throws Failure {
        Path path = path(typed);
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw Failure.badFile("There is no file " + typed
                    + " that can be read. Check the name, and put it in quotes if it has spaces.");
        }
        return path;
    }

    static Path path(String typed) throws Failure {
        try {
            return Path.of(typed).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw Failure.badFile(
                    "Java cannot use the name " + typed + ". If it has accents, run this with LC_ALL=C.UTF-8.");
        }
    }
}
