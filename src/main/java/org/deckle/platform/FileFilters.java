package org.deckle.platform;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Writer's names for the formats that Deckle has it read or write. */
public final class FileFilters {
    public static final String ODT = "writer8";
    public static final String FLAT_ODT = "OpenDocument Text Flat XML";
    public static final String WORD = "MS Word 2007 XML";
    public static final String RTF = "Rich Text Format";

    private static final Map<String, String> BY_ENDING =
            Map.of("odt", ODT, "docx", WORD, "fodt", FLAT_ODT, "pdf", "writer_pdf_Export");

    private FileFilters() {}

    /** The one to write with, by a file's ending. */
    public static Optional<String> of(String file) {
        return Optional.ofNullable(
                BY_ENDING.get(file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)));
    }
}
