package org.deckle.commands.memory;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.deckle.commands.files.UnusableFile;
import org.deckle.commands.files.UserFile;
import org.deckle.text.Digest;
import org.deckle.text.Phrase;

/**
 * A TMX file, as far as one language is concerned. New units are put into its text, which is otherwise left character
 * for character, so nothing is lost that Deckle does not understand.
 *
 * @param language a tag, such as de-DE
 */
record TmxFile(UserFile file, String language) {
    private static final int LARGEST_MEGABYTES = 100;
    private static final Object WRITING = new Object();
    private static final String EMPTY = """
            <?xml version="1.0" encoding="UTF-8"?>
            <tmx version="1.4">
            <header creationtool="Deckle" creationtoolversion="1" segtype="paragraph" o-tmf="Deckle" adminlang="en" srclang="*all*" datatype="plaintext"/>
            <body>
            </body>
            </tmx>
            """;
    private static final Pattern OWN_UNIT = Pattern.compile("(?s)<tu tuid=\"(deckle-\\w+)\".*?</tu>\\s*");
    private static final Pattern BODY_END = Pattern.compile("</body\\s*>");
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** Earliest first. A file that is yet to be made has none. */
    List<Unit> read() throws UnusableFile {
        return parse(bytes()).units();
    }

    /** Reads the file again first, since another job or program may have added to it. */
    void add(Collection<Unit> units, String sourceLanguage) throws UnusableFile {
        Map<String, Unit> byId = new LinkedHashMap<>();
        units.forEach(unit -> byId.put(
                "deckle-"
                        + Digest.of(language + "\n" + unit.source().text() + "\n"
                                + unit.source().markdown()),
                unit));
        synchronized (WRITING) {
            byte[] bytes = bytes();
            TmxReader.Content old = parse(bytes);
            var replaced = new AtomicInteger();
            String text = OWN_UNIT.matcher(
                            new String(bytes, old.encoding()).replaceFirst("<body\\s*/>", "<body></body>"))
                    .replaceAll(unit -> {
                        boolean goes = byId.containsKey(unit.group(1))
                                && old.replaceable().contains(unit.group(1));
                        replaced.addAndGet(goes ? 1 : 0);
                        return goes ? "" : "$0";
                    });
            int end = BODY_END.matcher(text)
                    .results()
                    .mapToInt(MatchResult::start)
                    .max()
                    .orElseThrow(() -> file.unusable("malformed", null, ""));
            byte[] fresh = (text.substring(0, end)
                            + encodable(xml(byId, sourceLanguage), old.encoding())
                            + text.substring(end))
                    .getBytes(old.encoding());
            if (parse(fresh).count() != old.count() - replaced.get() + byId.size()) {
                throw file.unusable("malformed", null, "");
            }
            file.write(fresh);
        }
    }

    private byte[] bytes() throws UnusableFile {
        if (!Files.exists(file.path())) {
            file.vacant();
            return EMPTY.getBytes(UTF_8);
        }
        byte[] bytes = file.bytes(LARGEST_MEGABYTES);
        return bytes.length == 0 ? EMPTY.getBytes(UTF_8) : bytes;
    }

    private TmxReader.Content parse(byte[] bytes) throws UnusableFile {
        try {
            return TmxReader.read(bytes, language);
        } catch (XMLStreamException e) {
            throw file.unusable(
                    "malformed",
                    e,
                    e.getLocation() == null
                            ? ""
                            : Phrase.of("memory.line", e.getLocation().getLineNumber()));
        }
    }

    private String xml(Map<String, Unit> units, String sourceLanguage) {
        var text = new StringWriter();
        String now = DATE.format(Instant.now());
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            for (Map.Entry<String, Unit> unit : units.entrySet()) {
                xml.writeStartElement("tu");
                xml.writeAttribute("tuid", unit.getKey());
                xml.writeAttribute("creationtool", "Deckle");
                xml.writeAttribute("creationdate", now);
                xml.writeAttribute("segtype", "paragraph");
                xml.writeAttribute("srclang", sourceLanguage);
                property(xml, TmxReader.FORMAT, TmxReader.VERSION);
                property(xml, TmxReader.ORIGIN, unit.getValue().byPerson() ? "person" : TmxReader.MODEL);
                variant(xml, sourceLanguage, unit.getValue().source());
                variant(xml, language, unit.getValue().target());
                xml.writeEndElement();
                xml.writeCharacters("\n");
            }
            xml.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException("XML could not be written to a string", impossible);
        }
        return text.toString();
    }

    private static void variant(XMLStreamWriter xml, String language, Unit.Side side) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("tuv");
        xml.writeAttribute("xml", XMLConstants.XML_NS_URI, "lang", language);
        if (!side.markdown().isEmpty()) {
            property(xml, TmxReader.MARKDOWN, side.markdown());
        }
        xml.writeStartElement("seg");
        xml.writeCharacters(side.text());
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private static void property(XMLStreamWriter xml, String type, String value) throws XMLStreamException {
        xml.writeStartElement("prop");
        xml.writeAttribute("type", type);
        xml.writeCharacters(value);
        xml.writeEndElement();
    }

    /** XML has no way to hold control characters. */
    private static String encodable(String xml, Charset encoding) {
        CharsetEncoder encoder = encoding.newEncoder();
        return xml.replaceAll("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]", "")
                .codePoints()
                .mapToObj(point ->
                        encoder.canEncode(Character.toString(point)) ? Character.toString(point) : "&#" + point + ";")
                .collect(Collectors.joining());
    }
}
