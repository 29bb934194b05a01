package org.deckle.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.deckle.laws.WordFile;

/** Pieces of a Word document, as another party's Word writes them. */
public final class Docx {
    private static final String THEM = "w:id='9' w:author='Them' w:date='2026-12-01T10:00:00Z'";
    private static final String NUMBERING = "<w:abstractNum w:abstractNumId='0'>"
            + "<w:lvl w:ilvl='0'><w:start w:val='1'/><w:numFmt w:val='decimal'/><w:lvlText w:val='%1.'/></w:lvl>"
            + "<w:lvl w:ilvl='1'><w:start w:val='1'/><w:numFmt w:val='decimal'/><w:lvlText w:val='%1.%2'/></w:lvl>"
            + "</w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>";

    private Docx() {}

    public static OpenDocument open(Office office, String... blocks) throws IOException {
        return open(office, Map.of(), blocks);
    }

    /** Further parts go by the name of their root element. */
    public static OpenDocument open(Office office, Map<String, String> parts, String... blocks) throws IOException {
        Map<String, String> all = new HashMap<>(parts);
        all.put("numbering", NUMBERING);
        return office.open(WordFile.write(office.scratchFile("case.docx"), String.join("", blocks), all));
    }

    public static Path saved(Office office, OpenDocument document) {
        Path file = office.scratchFile("saved.docx");
        document.export(file, "MS Word 2007 XML");
        return file;
    }

    /** The body of the document as it is saved. */
    public static String xml(Office office, OpenDocument document) throws IOException {
        try (var zip = new ZipFile(saved(office, document).toFile())) {
            return new String(
                    zip.getInputStream(zip.getEntry("word/document.xml")).readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Each piece is XML, or else plain words. */
    public static String paragraph(String... pieces) {
        return "<w:p>" + runs(pieces) + "</w:p>";
    }

    public static String clause(int level, String... pieces) {
        return paragraph(
                "<w:pPr><w:numPr><w:ilvl w:val='" + level + "'/><w:numId w:val='1'/></w:numPr></w:pPr>", runs(pieces));
    }

    public static String run(String text, String look) {
        return "<w:r><w:rPr>" + look + "</w:rPr><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
    }

    public static String inserted(String text) {
        return "<w:ins " + THEM + ">" + run(text, "") + "</w:ins>";
    }

    public static String deleted(String text) {
        return "<w:del " + THEM + "><w:r><w:delText xml:space='preserve'>" + text + "</w:delText></w:r></w:del>";
    }

    public static String deletedParagraph(String text) {
        return paragraph("<w:pPr><w:rPr><w:del " + THEM + "/></w:rPr></w:pPr>", deleted(text));
    }

    public static String target(int number, String text) {
        return "<w:bookmarkStart w:id='%1$d' w:name='_Ref%1$d'/>%2$s<w:bookmarkEnd w:id='%1$d'/>"
                .formatted(number, run(text, ""));
    }

    public static String reference(int number, String shown) {
        return field("REF _Ref" + number + " \\r", shown, "");
    }

    /** One that shows nothing has no result. */
    public static String field(String code, String shown, String data) {
        String mark = "<w:r><w:fldChar w:fldCharType='%s'>%s</w:fldChar></w:r>";
        return mark.formatted("begin", data.isEmpty() ? "" : "<w:ffData>" + data + "</w:ffData>")
                + "<w:r><w:instrText xml:space='preserve'> " + code + " </w:instrText></w:r>"
                + (shown.isEmpty() ? "" : mark.formatted("separate", "") + run(shown, "")) + mark.formatted("end", "");
    }

    public static String control(String properties, String content) {
        return "<w:sdt><w:sdtPr>" + properties + "</w:sdtPr><w:sdtContent>" + runs(content) + "</w:sdtContent></w:sdt>";
    }

    private static String runs(String... pieces) {
        return Stream.of(pieces)
                .map(it -> it.startsWith("<") ? it : run(it, ""))
                .collect(Collectors.joining());
    }
}
