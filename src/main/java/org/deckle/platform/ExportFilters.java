package org.deckle.platform;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The formats that Deckle can have Writer write. */
public final class ExportFilters {
    public static final String WORD = "MS Word 2007 XML";

    private static final Map<String, String> BY_ENDING =
            Map.of("odt", "writer8", "docx", WORD, "fodt", "OpenDocument Text Flat XML", "pdf", "writer_pdf_Export");

    private ExportFilters() {}

    /** Writer's name for the filter that a file's ending asks for. */
    public static Optional<String> of(String file) {
        return Optional.ofNullable(
                BY_ENDING.get(file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)));
    }
}
