package org.deckle.testing.memory;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.deckle.document.format.Emphasis;
import org.deckle.document.format.SpanStyle;
import org.deckle.document.snapshot.Comment;
import org.deckle.document.snapshot.Kind;
import org.deckle.document.snapshot.Protection;
import org.deckle.testing.FlatOdt;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Reads the ODF that tests also give to Writer. It throws at an element that the in-memory document cannot hold. */
final class OdfLoader {
    private final LongSupplier keys;
    private final Map<String, Element> styles = new HashMap<>();
    private final Map<String, Long> openComments = new HashMap<>();
    private final Map<String, Item> annotations = new HashMap<>();
    private final List<Item> notes = new ArrayList<>();

    private OdfLoader(LongSupplier keys) {
        this.keys = keys;
    }

    static List<Entry> load(FlatOdt odt, LongSupplier keys) {
        Element root = parse(odt.xml());
        var loader = new OdfLoader(keys);
        children(first(root, "office:automatic-styles"))
                .forEach(it -> loader.styles.put(it.getAttribute("style:name"), it));
        List<Item> body = new ArrayList<>();
        loader.blocks(first(root, "office:text"), Protection.NONE, body);
        return Stream.concat(body.stream(), loader.notes.stream())
                .map(Entry::of)
                .toList();
    }

    private void blocks(Element parent, Protection lock, List<Item> out) {
        for (Element block : children(parent)) {
            switch (block.getTagName()) {
                case "text:p", "text:h" -> paragraph(block, style(block), lock, out);
                case "text:list" ->
                    list(block, block.getAttribute("text:style-name"), "list" + keys.getAsLong(), 0, lock, out);
                case "text:section" ->
                    blocks(
                            block,
                            block.getAttribute("text:protected").equals("true") ? Protection.PROTECTED : lock,
                            out);
                case "table:table" -> {
                    out.add(Item.Grid.TABLE);
                    blocks(block, lock, out);
                    out.add(Item.Grid.TABLE_END);
                }
                case "table:table-row", "table:table-cell" -> {
                    out.add(block.getTagName().endsWith("row") ? Item.Grid.ROW : Item.Grid.CELL);
                    blocks(block, lock, out);
                }
                case "table:table-column" -> {}
                default -> throw unknown(block);
            }
        }
    }

    private void list(Element list, String style, String id, int level, Protection lock, List<Item> out) {
        boolean numbered = children(styles.get(style)).get(level).getTagName().endsWith("number");
        for (Element block :
                children(list).stream().flatMap(item -> children(item).stream()).toList()) {
            if (block.getTagName().equals("text:list")) {
                list(block, style, id, level + 1, lock, out);
            } else {
                paragraph(block, style(block).inList(numbered ? Kind.NUMBERED : Kind.BULLET, level, id, 1), lock, out);
            }
        }
    }

    private void paragraph(Element paragraph, ParagraphStyle style, Protection lock, List<Item> out) {
        out.add(new Item.ParagraphStart(keys.getAsLong(), style, lock));
        inline(paragraph, Look.PLAIN, out);
    }

    private void inline(Element parent, Look look, List<Item> out) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element element) {
                element(element, look, out);
            } else {
                Set<Long> comments = Set.copyOf(openComments.values());
                node.getTextContent().codePoints().forEach(point -> out.add(new Item.Letter(point, look, comments)));
            }
        }
    }

    private void element(Element element, Look look, List<Item> out) {
        String name = element.getAttribute("office:name");
        switch (element.getTagName()) {
            case "text:span" -> inline(element, spanned(look, element.getAttribute("text:style-name")), out);
            case "text:a" -> inline(element, look.withLink(element.getAttribute("xlink:href")), out);
            case "text:bookmark" -> out.add(new Item.Bookmark(element.getAttribute("text:name")));
            case "text:note" -> {
                long key = keys.getAsLong();
                out.add(new Item.NoteMarker(key));
                notes.add(new Item.NoteStart(key));
                blocks(first(element, "text:note-body"), Protection.NONE, notes);
            }
            case "office:annotation" -> {
                long key = keys.getAsLong();
                String author = first(element, "dc:creator").getTextContent();
                String text = first(element, "text:p").getTextContent();
                openComments.put(name, key);
                annotations.put(
                        name,
                        new Item.Annotation(
                                key, new Comment(name, author, "", text, false, Optional.empty(), List.of())));
            }
            case "office:annotation-end" -> {
                openComments.remove(name);
                out.add(annotations.get(name));
            }
            default -> throw unknown(element);
        }
    }

    private Look spanned(Look outer, String style) {
        Element properties = first(styles.get(style), "style:text-properties");
        Set<Emphasis> emphasis = new HashSet<>();
        if (properties.getAttribute("fo:font-weight").equals("bold")) {
            emphasis.add(Emphasis.BOLD);
        }
        if (properties.getAttribute("fo:font-style").equals("italic")) {
            emphasis.add(Emphasis.ITALIC);
        }
        Map<String, Object> traits = new HashMap<>(outer.traits());
        if (properties.hasAttribute("fo:color")) {
            traits.put(SpanStyle.COLOUR, Integer.decode(properties.getAttribute("fo:color")));
        }
        if (properties.hasAttribute("style:text-position")) {
            traits.put(
                    "position", properties.getAttribute("style:text-position").startsWith("super") ? 1 : -1);
        }
        return new Look(outer.emphasis(), outer.link(), traits, outer.language()).with(emphasis, true);
    }

    private static ParagraphStyle style(Element paragraph) {
        String name = paragraph.getAttribute("text:style-name").replace("_20_", " ");
        return name.isEmpty() ? ParagraphStyle.STANDARD : ParagraphStyle.named(name);
    }

    private static Element first(Element parent, String tag) {
        return (Element) parent.getElementsByTagName(tag).item(0);
    }

    private static List<Element> children(Element parent) {
        NodeList all = parent.getChildNodes();
        return IntStream.range(0, all.getLength())
                .mapToObj(all::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    private static IllegalArgumentException unknown(Element element) {
        return new IllegalArgumentException(
                "The in-memory document has no " + element.getTagName() + ". Test it in Writer.");
    }

    private static Element parse(String xml) {
        try {
            return DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(xml)))
                    .getDocumentElement();
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new IllegalArgumentException("That is not XML.", e);
        }
    }
}
