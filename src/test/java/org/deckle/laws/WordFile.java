package org.deckle.laws;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.w3c.dom.Element;

/** DOCX without Writer, for what Writer neither makes nor exports. */
public final class WordFile {
    private static final String FORMATS = "http://schemas.openxmlformats.org/";

    private WordFile() {}

    /** The body is the content of {@code w:body}. */
    public static Path write(Path file, String body) throws IOException {
        Map<String, String> parts = Map.of(
                "[Content_Types].xml", """
                <Types xmlns="%spackage/2006/content-types">
                <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
                <Override PartName="/word/document.xml"
                  ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
                </Types>""".formatted(FORMATS),
                "_rels/.rels", """
                <Relationships xmlns="%1$spackage/2006/relationships"><Relationship Id="main"
                  Type="%1$sofficeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>
                </Relationships>""".formatted(FORMATS),
                "word/document.xml", """
                <w:document xmlns:w="%swordprocessingml/2006/main"><w:body>%s</w:body></w:document>""".formatted(FORMATS, body));
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }

    /** What the controls that are bound to data show, without white space. Other formats have none. */
    static Set<String> boundTexts(Path file) {
        Set<String> texts = new HashSet<>();
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".docx")) {
            return texts;
        }
        try (var zip = new ZipFile(file.toFile())) {
            for (ZipEntry part : zip.stream()
                    .filter(it -> it.getName().matches("word/[^/]+\\.xml"))
                    .toList()) {
                String xml = new String(zip.getInputStream(part).readAllBytes(), UTF_8);
                if (xml.contains("<w:dataBinding")) {
                    // A byte order mark may come first.
                    Xml.descendants(Xml.parse(xml.substring(xml.indexOf('<'))), "w:dataBinding")
                            .forEach(binding -> texts.add(
                                    shown((Element) binding.getParentNode().getParentNode())));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }

    private static String shown(Element control) {
        return Xml.descendants(control, "w:t").stream()
                .map(text -> text.getTextContent().replaceAll("\\s", ""))
                .collect(Collectors.joining());
    }
}
