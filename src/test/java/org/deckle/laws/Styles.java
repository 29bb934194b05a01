package org.deckle.laws;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.w3c.dom.Element;

/** The styles of an export. Writer numbers automatic styles and fonts afresh each time, so they go by their content. */
final class Styles {
    private final Map<String, String> fonts = new HashMap<>();
    private final Map<String, Element> automatic = new HashMap<>();
    private final Map<String, Element> named = new HashMap<>();
    private final Map<String, String> resolved = new HashMap<>();
    private final Map<String, Map<String, String>> inherited = new HashMap<>();
    private final List<Element> definitions;

    Styles(Element document) {
        for (Element font : Xml.grandchildren(document, "office:font-face-decls")) {
            fonts.put(font.getAttribute("style:name"), font.getAttribute("svg:font-family"));
        }
        for (Element style : Xml.grandchildren(document, "office:automatic-styles")) {
            automatic.put(style.getAttribute("style:name"), style);
        }
        definitions = Xml.grandchildren(document, "office:styles");
        for (Element style : definitions) {
            named.put(style.getAttribute("style:family") + "/" + style.getAttribute("style:name"), style);
        }
    }

    /** One line for each named style. Their order in the file means nothing. */
    List<String> definitions() {
        return definitions.stream()
                // Number formats come and go as fields use them, and a field is judged by what it shows.
                .filter(style -> !style.getTagName().startsWith("number:"))
                .map(style -> written(style, attributes(style)))
                // Writer creates this empty style when it first draws a change bar in the margin.
                .filter(line -> !line.matches(".*style:name=Line_20_[nN]umbering}>"))
                .map(line -> line.replaceFirst(", text:style-name=Line_20_[nN]umbering", ""))
                .sorted()
                .toList();
    }

    Map<String, String> attributes(Element element) {
        Map<String, String> attributes = Xml.attributes(element);
        // An rsid records the editing session that touched the text.
        attributes.keySet().removeIf(name -> name.endsWith("rsid"));
        attributes.replaceAll((name, value) -> {
            if (name.startsWith("style:font-name")) {
                return fonts.getOrDefault(value, value);
            }
            boolean reference = (name.endsWith("style-name") && !name.equals("style:parent-style-name"))
                    || name.equals("style:page-layout-name")
                    || name.equals("text:style-override");
            return reference ? resolve(value) : value;
        });
        // A row that was once tracked keeps an automatic style that sets nothing.
        attributes.remove("table:style-name", "");
        return attributes;
    }

    /** The named style that this style is, or is based on. */
    String base(String name) {
        return automatic.containsKey(name) ? automatic.get(name).getAttribute("style:parent-style-name") : name;
    }

    /** The character properties of an automatic style. */
    Map<String, String> direct(String name) {
        return automatic.containsKey(name) ? textProperties(automatic.get(name)) : Map.of();
    }

    /** The character properties that a named style gives, with its ancestors'. */
    Map<String, String> inherited(String family, String name) {
        String key = family + "/" + name;
        if (!inherited.containsKey(key)) {
            Element style = named.get(key);
            Map<String, String> properties = new TreeMap<>();
            if (!name.isEmpty()) {
                properties.putAll(
                        inherited(family, style == null ? "" : style.getAttribute("style:parent-style-name")));
            }
            if (style != null) {
                properties.putAll(textProperties(style));
            }
            inherited.put(key, properties);
        }
        return inherited.get(key);
    }

    static String digest(String content) {
        return "#"
                + UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8))
                        .toString()
                        .substring(0, 8);
    }

    private Map<String, String> textProperties(Element style) {
        Map<String, String> properties = new TreeMap<>();
        Xml.children(style, "style:text-properties").forEach(element -> properties.putAll(attributes(element)));
        return properties;
    }

    private String resolve(String name) {
        Element style = automatic.get(name);
        if (style == null) {
            return name;
        }
        if (!resolved.containsKey(name)) {
            Map<String, String> attributes = attributes(style);
            attributes.keySet().removeAll(List.of("style:name", "style:family", "style:parent-style-name"));
            String own = (attributes.isEmpty() ? "" : attributes.toString()) + content(style);
            // The ten levels of a list style would bury the line that names it.
            resolved.put(name, style.getTagName().equals("text:list-style") ? digest(own) : base(name) + own);
        }
        return resolved.get(name);
    }

    private String content(Element element) {
        List<Element> children = Xml.children(element);
        if (children.isEmpty()) {
            String text = element.getTextContent().strip();
            return element.getTagName().equals("office:binary-data") ? digest(text) : text;
        }
        return children.stream().map(child -> written(child, attributes(child))).collect(Collectors.joining());
    }

    private String written(Element element, Map<String, String> attributes) {
        String content = content(element);
        if (attributes.isEmpty() && content.isEmpty() && element.getTagName().endsWith("-properties")) {
            return "";
        }
        return "<" + element.getTagName() + " " + attributes + content + ">";
    }
}
