package org.deckle.commands.sources;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;

/** An ODT or a DOCX without the addresses of what it links to, since Writer fetches some of those as it opens a file. */
final class Unlinked {
    private static final int MOST_MEGABYTES = 300;
    private static final int MOST_PARTS = 20_000;
    private static final String XLINK = "http://www.w3.org/1999/xlink";
    /** A name that stays within the package. */
    private static final Pattern INSIDE = Pattern.compile("(?!.*\\.\\.)(?![/\\\\])[^:%]*");

    private final Map<String, byte[]> parts = new LinkedHashMap<>();

    Unlinked(UserFile file, byte[] zip) throws IOException, UnusableFile {
        int room = MOST_MEGABYTES * 1_000_000;
        try (ZipFile entries = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(zip))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(entries.getEntries())) {
                try (InputStream content = entries.getInputStream(entry)) {
                    byte[] bytes = content.readNBytes(room + 1);
                    room -= bytes.length;
                    parts.put(entry.getName(), bytes);
                }
                if (room < 0 || parts.size() > MOST_PARTS) {
                    throw file.unusable("too_large", null, MOST_MEGABYTES);
                }
            }
        }
    }

    /** Empty if there is no such part. */
    String text(String name) {
        return new String(parts.getOrDefault(name, new byte[0]), StandardCharsets.UTF_8);
    }

    byte[] zipped() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                String name = part.getKey();
                zip.putNextEntry(new ZipEntry(name));
                zip.write(
                        name.matches("(?i).*\\.rels|(.*/)?(content|styles|meta)\\.xml")
                                        && !name.startsWith("word/s")
                                        && part.getValue().length > 0
                                ? xml(part.getValue())
                                : part.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** A link on words stays, since only a click follows it. */
    static byte[] xml(byte[] xml) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        XMLEventFactory events = XMLEventFactory.newDefaultFactory();
        var bytes = new ByteArrayOutputStream();
        try {
            XMLEventReader reader = factory.createXMLEventReader(new ByteArrayInputStream(xml));
            XMLEventWriter writer = XMLOutputFactory.newDefaultFactory().createXMLEventWriter(bytes, "UTF-8");
            while (reader.hasNext()) {
                XMLEvent event = reader.nextEvent();
                writer.add(
                        event.isStartDocument()
                                ? events.createStartDocument("UTF-8")
                                : event instanceof StartElement element ? unlinked(element, events) : event);
            }
            writer.close();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
        return bytes.toByteArray();
    }

    private static StartElement unlinked(StartElement element, XMLEventFactory events) {
        UnaryOperator<String> value = name -> Optional.ofNullable(element.getAttributeByName(new QName(name)))
                .map(Attribute::getValue)
                .orElse("");
        boolean isLinkedPart = value.apply("TargetMode").equalsIgnoreCase("External")
                && !value.apply("Type").endsWith("/hyperlink");
        List<Attribute> kept = new ArrayList<>();
        element.getAttributes().forEachRemaining(attribute -> {
            QName name = attribute.getName();
            boolean leads = isLinkedPart
                    ? name.getLocalPart().equals("Target")
                    : name.getNamespaceURI().equals(XLINK)
                            && name.getLocalPart().equals("href")
                            && !element.getName().getLocalPart().equals("a")
                            && !INSIDE.matcher(attribute.getValue()).matches();
            kept.add(leads ? events.createAttribute(name, "") : attribute);
        });
        return events.createStartElement(element.getName(), kept.iterator(), element.getNamespaces());
    }
}
