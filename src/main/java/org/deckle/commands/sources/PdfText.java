package org.deckle.commands.sources;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDButton;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.apache.pdfbox.pdmodel.interactive.form.PDVariableText;
import org.apache.pdfbox.text.PDFTextStripper;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.tools.source.PlainText;
import org.deckle.tools.source.Source;

/** Reads the text of a PDF as paragraphs. */
final class PdfText {
    private static final int MOST_PAGES = 2_000;

    private PdfText() {}

    static Source of(UserFile file, byte[] bytes, int mostCharacters) throws IOException, UnusableFile {
        try (PDDocument pdf = Loader.loadPDF(bytes)) {
            if (pdf.getNumberOfPages() > MOST_PAGES) {
                throw file.unusable("too_many_pages", null, MOST_PAGES);
            }
            var reader = new PDFTextStripper();
            reader.setLineSeparator("\n");
            reader.setParagraphEnd(PrintedPages.PARAGRAPH);
            List<String> pages = new ArrayList<>();
            long length = 0;
            int withoutText = 0;
            for (int page = 1; page <= pdf.getNumberOfPages() && length <= 2L * mostCharacters; page++) {
                reader.setStartPage(page);
                reader.setEndPage(page);
                String words = reader.getText(pdf);
                PDResources resources = pdf.getPage(page - 1).getResources();
                boolean isPicture = words.isBlank()
                        && resources != null
                        && resources.getXObjectNames().iterator().hasNext();
                withoutText += isPicture ? 1 : 0;
                pages.add(isPicture ? "[Page " + page + " is a picture, whose text cannot be read.]" : words);
                length += words.length();
            }
            if (length > 2L * mostCharacters) {
                throw file.unusable("too_much_text", null, mostCharacters);
            }
            var text = new PlainText();
            PrintedPages.paragraphs(pages).forEach(text::add);
            text.addTable(fields(pdf));
            if (withoutText > 0 && withoutText == pdf.getNumberOfPages()) {
                throw file.unusable("scan", null);
            }
            return SourceFiles.checked(file, text, pdf.getNumberOfPages());
        } catch (InvalidPasswordException e) {
            throw file.unusable("password", e);
        }
    }

    /** What has been filled in is no part of a page. */
    private static List<List<String>> fields(PDDocument pdf) {
        List<List<String>> rows = new ArrayList<>();
        PDAcroForm form = pdf.getDocumentCatalog().getAcroForm(null);
        for (PDField field : form == null ? List.<PDField>of() : form.getFieldTree()) {
            if ((field instanceof PDVariableText || field instanceof PDButton)
                    && !field.getValueAsString().isBlank()) {
                rows.add(List.of(
                        Objects.toString(field.getAlternateFieldName(), String.valueOf(field.getFullyQualifiedName())),
                        field.getValueAsString()));
            }
        }
        return rows;
    }
}
