package org.deckle.commands.sources;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.tools.source.PlainText;
import org.deckle.tools.source.Source;

/** Reads the text of a PDF as paragraphs. */
final class PdfText {
    private static final int MOST_PAGES = 2_000;
    private static final String PARAGRAPH = "\u2029";

    private PdfText() {}

    static Source of(UserFile file, byte[] bytes, int mostCharacters) throws IOException, UnusableFile {
        try (PDDocument pdf = Loader.loadPDF(bytes)) {
            if (pdf.getNumberOfPages() > MOST_PAGES) {
                throw file.unusable("too_many_pages", null, MOST_PAGES);
            }
            var reader = new PDFTextStripper();
            reader.setLineSeparator("\n");
            reader.setParagraphEnd(PARAGRAPH);
            var text = new PlainText();
            int withoutText = 0;
            for (int page = 1; page <= pdf.getNumberOfPages() && text.length() <= mostCharacters; page++) {
                reader.setStartPage(page);
                reader.setEndPage(page);
                String words = reader.getText(pdf);
                if (words.isBlank()
                        && pdf.getPage(page - 1).getResources() != null
                        && pdf.getPage(page - 1)
                                .getResources()
                                .getXObjectNames()
                                .iterator()
                                .hasNext()) {
                    withoutText++;
                    text.add("[Page " + page + " is a picture, whose text cannot be read.]");
                }
                Stream.of(words.split(PARAGRAPH, -1))
                        .forEach(it -> text.add(it.replaceAll("\u00AD\\h*\n", "")
                                .replaceAll("(?<=\\p{L}-)\n", "")
                                .replaceAll("\\h*\n", " ")));
            }
            if (withoutText > 0 && withoutText == pdf.getNumberOfPages()) {
                throw file.unusable("scan", null);
            }
            return SourceFiles.checked(file, text, pdf.getNumberOfPages());
        } catch (InvalidPasswordException e) {
            throw file.unusable("password", e);
        }
    }
}
