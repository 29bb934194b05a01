package org.deckle.cli;

import picocli.CommandLine.Option;

/** The options that every command has. */
final class Common {
    @Option(
            names = "--office",
            paramLabel = "DIR",
            defaultValue = "${env:DECKLE_OFFICE:-}",
            description = "LibreOffice's folder, if soffice is not on the PATH. Or set DECKLE_OFFICE.")
    private String office = "";

    /** It is read before parsing, so that a bad option is reported as JSON too. */
    @Option(names = "--json", description = "Prints the result as one JSON object.")
    boolean json;

    String office() {
        return office;
    }
}
