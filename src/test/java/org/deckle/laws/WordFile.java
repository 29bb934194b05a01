package org.deckle.laws;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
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
        return write(file, body, Map.of());
    }

    /** Further parts, such as "styles" or "settings", go by the name of their root element. */
    public static Path write(Path file, String body, Map<String, String> further) throws IOException {
        String types =
                further.keySet().stream().map(name -> """
                        <Override PartName="/word/%1$s.xml"
                         ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.%1$s+xml"/>""".formatted(name)).collect(Collectors.joining());
        String relationships = further.keySet().stream()
                .map(name -> """
                        <Relationship Id="%1$s" Type="%2$sofficeDocument/2006/relationships/%1$s" Target="%1$s.xml"/>""".formatted(name, FORMATS))
                .collect(Collectors.joining());
        Map<String, String> parts = new HashMap<>(Map.of(
                "[Content_Types].xml", """
                <Types xmlns="%spackage/2006/content-types">
                <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
                <Override PartName="/word/document.xml"
                  ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
                %s</Types>""".formatted(FORMATS, types),
                "_rels/.rels", """
                <Relationships xmlns="%1$spackage/2006/relationships"><Relationship Id="main"
                  Type="%1$sofficeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>
                </Relationships>""".formatted(FORMATS),
                "word/document.xml", """
                <w:document xmlns:w="%swordprocessingml/2006/main"><w:body>%s</w:body></w:document>""".formatted(FORMATS, body)));
        parts.put(
                "word/_rels/document.xml.rels",
                "<Relationships xmlns=\"%spackage/2006/relationships\">%s</Relationships>"
                        .formatted(FORMATS, relationships));
        further.forEach((name, content) -> parts.put(
                "word/" + name + ".xml",
                "<w:%1$s xmlns:w=\"%2$swordprocessingml/2006/main\">%3$s</w:%1$s>".formatted(name, FORMATS, content)));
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
