package org.deckle.commands.sources;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.deckle.commands.files.Sheets;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.document.format.Picture;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Snapshot;
import org.deckle.platform.FileFilters;
import org.deckle.text.Words;
import org.deckle.tools.source.FrozenDocument;
import org.deckle.tools.source.PlainText;
import org.deckle.tools.source.Source;

/** Reads an attached file, whatever its format. None runs a macro or follows a link. */
public final class SourceFiles {
    private static final int LARGEST_MEGABYTES = 50;
    private static final int MOST_CHARACTERS = 5_000_000;

    /** What only the office can read. Each is empty if it cannot. */
    public interface Office {
        Optional<FrozenDocument> document(byte[] file, String filter);

        Optional<Picture> picture(byte[] file);
    }

    private SourceFiles() {}

    /** A file goes by what it holds, and text by its ending. */
    public static Source read(UserFile file, Office office) throws UnusableFile {
        byte[] bytes = file.bytes(LARGEST_MEGABYTES);
        String start = new String(bytes, 0, Math.min(bytes.length, 1024), StandardCharsets.ISO_8859_1);
        try {
            if (start.startsWith("\u00D0\u00CF\u0011\u00E0")) {
                // Word and Excel keep a file with a password in their old container.
                throw file.unusable(file.hasExtension("(docx|xlsx)") ? "password" : "unknown", null);
            }
            if (start.startsWith("PK")) {
                return ofPackage(file, bytes, office);
            }
            if (start.startsWith("{\\rtf")) {
                return ofDocument(file, office.document(bytes, FileFilters.RTF));
            }
            if (start.contains("%PDF-")) {
                return PdfText.of(file, bytes, MOST_CHARACTERS);
            }
            if (start.matches("(?s)(\u0089PNG|\u00FF\u00D8\u00FF|GIF8[79]a|RIFF....WEBP).*")
                    || (start.startsWith("BM") && file.hasExtension("bmp"))) {
                if (start.startsWith("\u0089PNG") && !new String(bytes, StandardCharsets.ISO_8859_1).contains("IEND")) {
                    throw file.unusable("malformed", null);
                }
                return new Source.Image(office.picture(start.startsWith("\u00FF") ? Photos.upright(bytes) : bytes)
                        .orElseThrow(() -> file.unusable("malformed", null)));
            }
            if (file.hasExtension("fodt")) {
                return ofDocument(file, office.document(Unlinked.xml(bytes), FileFilters.FLAT_ODT));
            }
            return file.hasExtension("[ct]sv") ? ofSheets(file) : ofText(file, bytes);
        } catch (IOException e) {
            throw file.unusable("malformed", e);
        }
    }

    static Source checked(UserFile file, PlainText text, int pages) throws UnusableFile {
        requireLength(file, text.length());
        return text.source(pages);
    }

    private static Source ofPackage(UserFile file, byte[] bytes, Office office) throws IOException, UnusableFile {
        var parts = new Unlinked(file, bytes);
        if (parts.text("META-INF/manifest.xml").contains("encryption-data")) {
            throw file.unusable("password", null);
        }
        if (file.hasExtension("(xls[xm]|ods)")) {
            return ofSheets(file);
        }
        boolean isOdt = parts.text("mimetype").startsWith("application/vnd.oasis.opendocument.text");
        if (!isOdt && !parts.text("[Content_Types].xml").matches("(?s).*(wordprocessingml|ms-word).*")) {
            throw file.unusable(file.hasExtension("(docx|odt)") ? "malformed" : "unknown", null);
        }
        return ofDocument(file, office.document(parts.zipped(), isOdt ? FileFilters.ODT : FileFilters.WORD));
    }

    private static Source ofDocument(UserFile file, Optional<FrozenDocument> read) throws UnusableFile {
        FrozenDocument document = read.orElseThrow(() -> file.unusable("malformed", null));
        Snapshot snapshot = document.snapshot();
        requireLength(
                file,
                snapshot.paragraphs().stream()
                                .allMatch(it -> Words.isBlank(it.content().atoms()))
                        ? 0
                        : snapshot.length());
        return Source.Text.of(document);
    }

    private static Source ofSheets(UserFile file) throws UnusableFile {
        var text = new PlainText();
        for (Sheets.Sheet sheet : Sheets.shownIn(file)) {
            text.add(Kind.HEADING, 1, "", sheet.rows().isEmpty() ? "" : sheet.name());
            text.addTable(sheet.rows());
        }
        return checked(file, text, 1);
    }

    private static Source ofText(UserFile file, byte[] bytes) throws IOException, UnusableFile {
        if (file.hasExtension("(docx|odt|rtf|pdf|xlsx|ods|png|jpe?g|gif|webp)")) {
            throw file.unusable(bytes.length == 0 ? "empty" : "malformed", null);
        }
        String all = UserFile.text(bytes);
        if (all.indexOf('\0') >= 0) {
            throw file.unusable("unknown", null);
        }
        requireLength(file, all.length());
        var text = new PlainText();
        if (file.hasExtension("(md|markdown)")) {
            MarkdownText.add(all, text);
        } else {
            all.lines().forEach(text::add);
        }
        return checked(file, text, 1);
    }

    private static void requireLength(UserFile file, long length) throws UnusableFile {
        if (length == 0 || length > MOST_CHARACTERS) {
            throw file.unusable(length == 0 ? "empty" : "too_much_text", null, MOST_CHARACTERS);
        }
    }
}
