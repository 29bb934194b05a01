package org.deckle.commands.memory;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.deckle.text.Languages;

/** Reads the units of a TMX file that have one language. It loads no DTD and no entity. */
final class TmxReader {
    static final String MARKDOWN = "x-deckle-markdown";
    static final String ORIGIN = "x-deckle-origin";
    static final String FORMAT = "x-deckle-format";
    static final String VERSION = "1";
    static final String MODEL = "model";

    /** These hold the formatting codes of the file that the text came from. */
    private static final Set<String> CODES = Set.of("bpt", "ept", "ph", "it", "ut");

    private static final Pattern OMEGAT_TAG = Pattern.compile("</?[a-zA-Z]+\\d+/?>");

    /**
     * What a file holds.
     *
     * @param replaceable the ids of Deckle's own units that nobody else has touched
     */
    record Content(Charset encoding, List<Unit> units, Set<String> replaceable, int count) {}

    private record Variant(String language, Unit.Side side) {}

    private final XMLStreamReader xml;
    private final String language;
    private final List<Unit> units = new ArrayList<>();
    private final Set<String> replaceable = new HashSet<>();
    private final Map<String, Optional<Locale>> locales = new HashMap<>();
    private boolean byOmegaT;
    private boolean touched;

    private TmxReader(XMLStreamReader xml, String language) {
        this.xml = xml;
        this.language = language;
    }

    /** The language is a tag, such as de-DE. */
    static Content read(byte[] bytes, String language) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return new TmxReader(factory.createXMLStreamReader(new ByteArrayInputStream(bytes)), language).read();
    }

    private Content read() throws XMLStreamException {
        Charset encoding = Charset.forName(xml.getEncoding());
        boolean hasBody = false;
        int count = 0;
        for (boolean root = true; xml.hasNext(); ) {
            if (xml.next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            String name = xml.getLocalName();
            if (root && !name.equals("tmx")) {
                break;
            }
            root = false;
            hasBody |= name.equals("body");
            byOmegaT |= name.equals("header") && attribute("creationtool").startsWith("OmegaT");
            if (name.equals("tu")) {
                count++;
                readUnit();
            }
        }
        if (!hasBody) {
            throw new XMLStreamException("It has no <tmx> with a <body>.");
        }
        return new Content(encoding, units, replaceable, count);
    }

    private void readUnit() throws XMLStreamException {
        String id = attribute("tuid");
        touched = isChanged();
        Map<String, String> properties = new HashMap<>();
        List<Variant> variants = new ArrayList<>();
        while (hasChild()) {
            if (xml.getLocalName().equals("tuv")) {
                variants.add(readVariant());
            } else {
                readProperty(properties);
            }
        }
        boolean own = VERSION.equals(properties.get(FORMAT));
        if (own && !touched && variants.size() == 2) {
            replaceable.add(id);
        }
        boolean byPerson = touched || !MODEL.equals(properties.get(ORIGIN));
        for (Variant target : variants) {
            for (Variant source : variants) {
                // In a unit of Deckle's own, ids count in the order of the source.
                boolean marked = own && source.equals(variants.get(0));
                if (!source.equals(target)
                        && isWanted(target.language)
                        && !target.side.text().isBlank()) {
                    units.add(new Unit(
                            marked ? source.side : plain(source),
                            marked ? target.side : plain(target),
                            byPerson,
                            isSameVariant(target.language)));
                }
            }
        }
    }

    private Variant readVariant() throws XMLStreamException {
        String tag = attribute("lang").replace('_', '-');
        touched |= isChanged();
        Map<String, String> properties = new HashMap<>();
        String text = "";
        while (hasChild()) {
            if (xml.getLocalName().equals("seg")) {
                text = text();
            } else {
                readProperty(properties);
            }
        }
        return new Variant(
                tag,
                new Unit.Side(
                        byOmegaT ? OMEGAT_TAG.matcher(text).replaceAll("") : text,
                        properties.getOrDefault(MARKDOWN, "")));
    }

    private void readProperty(Map<String, String> properties) throws XMLStreamException {
        String type = attribute("type");
        touched |= !type.startsWith("x-deckle-");
        properties.put(type, text());
    }

    private boolean hasChild() throws XMLStreamException {
        int event;
        do {
            event = xml.next();
        } while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT);
        return event == XMLStreamConstants.START_ELEMENT;
    }

    /** The words of the element that has just started, without its codes. */
    private String text() throws XMLStreamException {
        var text = new StringBuilder();
        int codeDepth = Integer.MAX_VALUE;
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
                codeDepth = CODES.contains(xml.getLocalName()) ? Math.min(codeDepth, depth) : codeDepth;
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                codeDepth = depth-- == codeDepth ? Integer.MAX_VALUE : codeDepth;
            } else if (xml.hasText() && event != XMLStreamConstants.COMMENT && depth < codeDepth) {
                text.append(xml.getText());
            }
        }
        return text.toString();
    }

    private boolean isChanged() {
        return !attribute("changeid").isEmpty() || !attribute("changedate").isEmpty();
    }

    /** In any namespace, since TMX 1.1 has "lang" for "xml:lang". */
    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    private boolean isWanted(String tag) {
        return tag.equalsIgnoreCase(language)
                || (locale(tag).isPresent()
                        && locale(tag)
                                .map(Locale::getLanguage)
                                .equals(locale(language).map(Locale::getLanguage)));
    }

    private boolean isSameVariant(String tag) {
        return !tag.contains("-") || locale(tag).equals(locale(language));
    }

    private Optional<Locale> locale(String tag) {
        return locales.computeIfAbsent(tag, Languages::exactly);
    }

    private static Unit.Side plain(Variant variant) {
        return new Unit.Side(variant.side.text(), "");
    }
}
