package org.deckle.eval;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/**
 * A document as Writer exports it, so that Deckle is not the judge of its own work.
 *
 * @param reply the model's last words
 */
record State(List<Block> blocks, String export, String reply) {
    private static final Map<String, String> PLACES =
            Map.of("text:list", "list", "table:table", "cell", "text:note-body", "note", "style:footer", "footer");
    private static final List<String> PROPERTIES = List.of(
            "fo:font-weight", "fo:font-style", "fo:color", "fo:background-color", "fo:font-size", "fo:text-align");

    static State of(String flatOdt, String reply) {
        var reader = new Reader();
        try {
            DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
            parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            reader.read(
                    parsers.newDocumentBuilder()
                            .parse(new InputSource(new StringReader(flatOdt)))
                            .getDocumentElement(),
                    "body");
        } catch (ParserConfigurationException | SAXException | IOException e) {
            throw new IllegalStateException("Writer's export is not XML", e);
        }
        return new State(List.copyOf(reader.blocks), flatOdt, reply);
    }

    Stream<Block> with(String words) {
        return blocks.stream().filter(block -> block.has(words));
    }

    /** All the text, with a bar for each paragraph end, and without the notes. */
    String text() {
        return blocks.stream()
                .filter(block -> !block.place().equals("note"))
                .map(Block::text)
                .collect(Collectors.joining("|", "|", "|"));
    }

    private static final class Reader {
        private final List<Block> blocks = new ArrayList<>();
        private final Map<String, Element> automatic = new HashMap<>();

        void read(Element element, String place) {
            String name = element.getTagName();
            if (name.equals("office:automatic-styles")) {
                children(element).forEach(style -> automatic.put(style.getAttribute("style:name"), style));
            } else if (name.equals("text:p") || name.equals("text:h")) {
                paragraph(element, place);
            } else {
                children(element).forEach(child -> read(child, PLACES.getOrDefault(name, place)));
            }
        }

        private void paragraph(Element element, String place) {
            var text = new StringBuilder();
            List<String> marks = new ArrayList<>();
            List<String> objects = new ArrayList<>();
            List<Element> notes = new ArrayList<>();
            inline(element, text, marks, objects, notes);
            String style = element.getAttribute("text:style-name");
            String level = element.getAttribute("text:outline-level");
            String named =
                    automatic.containsKey(style) ? automatic.get(style).getAttribute("style:parent-style-name") : style;
            blocks.add(new Block(
                    place,
                    (named.isEmpty() ? "Standard" : named) + String.join("", byHand(style)),
                    level.isEmpty() ? 0 : Integer.parseInt(level),
                    text.toString(),
                    marks,
                    objects));
            notes.forEach(note -> read(note, place));
        }

        private void inline(
                Element parent, StringBuilder text, List<String> marks, List<String> objects, List<Element> notes) {
            for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
                if (!(node instanceof Element element)) {
                    text.append(node.getTextContent());
                    continue;
                }
                int from = text.length();
                switch (element.getTagName()) {
                    case "text:s", "text:tab", "text:line-break" -> text.append(' ');
                    case "text:soft-page-break", "office:annotation-end" -> {}
                    case "text:note" -> {
                        objects.add("note");
                        notes.add(element);
                    }
                    case "office:annotation" ->
                        objects.add("comment by " + within(element, "dc:creator") + ": " + within(element, "text:p")
                                + (element.getAttribute("loext:resolved").equals("true") ? " (resolved)" : ""));
                    case "text:a" -> {
                        objects.add("link " + element.getAttribute("xlink:href"));
                        inline(element, text, marks, objects, notes);
                    }
                    case "text:span" -> {
                        inline(element, text, marks, objects, notes);
                        String style = element.getAttribute("text:style-name");
                        (automatic.containsKey(style) ? byHand(style) : List.of(" " + style))
                                .forEach(mark -> marks.add(mark.strip() + ":" + text.substring(from)));
                    }
                    default -> objects.add(element.getTagName() + " " + element.getAttribute("text:name"));
                }
            }
        }

        private List<String> byHand(String style) {
            return Stream.ofNullable(automatic.get(style))
                    .flatMap(Reader::children)
                    .flatMap(group -> PROPERTIES.stream()
                            .filter(group::hasAttribute)
                            .map(name -> " " + name.substring("fo:".length()) + "=" + group.getAttribute(name)))
                    .toList();
        }

        private static String within(Element parent, String name) {
            return children(parent)
                    .filter(child -> child.getTagName().equals(name))
                    .map(Element::getTextContent)
                    .collect(Collectors.joining(" "));
        }

        private static Stream<Element> children(Element parent) {
            NodeList nodes = parent.getChildNodes();
            return IntStream.range(0, nodes.getLength())
                    .mapToObj(nodes::item)
                    .filter(Element.class::isInstance)
                    .map(Element.class::cast);
        }
    }
}
