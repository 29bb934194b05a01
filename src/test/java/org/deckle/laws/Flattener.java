package org.deckle.laws;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.deckle.laws.Line.Access;
import org.deckle.laws.Line.Kind;
import org.deckle.laws.Line.Look;
import org.deckle.laws.Line.Place;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Turns the master pages and the body of an export into lines, and notes where each piece of text stands. */
final class Flattener {
    private static final Pattern MARK = Pattern.compile(
            "text:(bookmark|reference-mark|[a-z-]+-mark)(-start|-end)?|office:annotation-end|field:fieldmark-(start|separator|end)");
    private static final Pattern UNORDERED = Pattern.compile(
            "<text:(bookmark|reference-mark|[a-z]+-index-mark|toc-mark)|<office:annotation [^>]*office:name=");
    private static final Pattern CITATION = Pattern.compile("ZOTERO_|CSL_|Mendeley|JR_cite|JABREF_");
    private static final Set<String> INLINE_CONTAINERS =
            Set.of("text:note", "text:meta", "text:meta-field", "text:ruby", "text:ruby-base", "text:ruby-text");
    /** Fields that show something other than their content, or that a user fills in. */
    private static final Pattern ODD_FIELD = Pattern.compile("text:(hidden-.*|.*-input|placeholder|script|number)");

    /** A bookmark, comment, field or tracked change that has started and not yet ended. */
    private record Stretch(Set<Place> places, Access access) {}

    private record Scope(
            int depth, int paragraph, Look look, Map<String, String> ofParagraph, Access access, Set<Place> places) {
        Scope deeper() {
            return new Scope(depth + 1, paragraph, look, ofParagraph, access, places);
        }

        Scope outsideParagraph() {
            return new Scope(depth, -1, Look.NONE, Map.of(), access, places);
        }

        Scope with(Look other) {
            return new Scope(depth, paragraph, other, ofParagraph, access, places);
        }

        Scope with(Access other) {
            return new Scope(depth, paragraph, look, ofParagraph, access.and(other), places);
        }

        Scope in(Place place) {
            Set<Place> more = EnumSet.of(place);
            more.addAll(places);
            return new Scope(depth, paragraph, look, ofParagraph, access, more);
        }
    }

    private final List<Line> lines = new ArrayList<>();
    private final Map<String, Element> changes = new HashMap<>();
    private final Map<String, Stretch> open = new HashMap<>();
    private final Styles styles;
    private final Tags tags;
    private final Predicate<String> pageInUse;
    private final boolean isForm;
    private int paragraphs;
    private int openFields;

    private Flattener(Styles styles, Tags tags, Predicate<String> pageInUse, boolean isForm) {
        this.isForm = isForm;
        this.styles = styles;
        this.tags = tags;
        this.pageInUse = pageInUse;
    }

    /** Leaves out office:meta and office:settings, which hold statistics, dates and the view. */
    static List<Line> flatten(Element document, Styles styles, Predicate<String> pageInUse) {
        boolean isForm = Xml.descendants(document, "config:config-item").stream()
                .anyMatch(item -> item.getAttribute("config:name").equals("ProtectForm")
                        && item.getTextContent().equals("true"));
        var flattener = new Flattener(styles, new Tags(document, styles), pageInUse, isForm);
        var top = new Scope(0, -1, Look.NONE, Map.of(), Access.EDITABLE, Set.of());
        Xml.grandchildren(document, "office:body").forEach(body -> flattener.block(body, top));
        Xml.grandchildren(document, "office:master-styles").forEach(page -> flattener.block(page, top));
        return Labels.barred(unsureBesideLayoutChanges(flattener.lines));
    }

    /** Writer accepts a tracked change of paragraph format at any edit in a paragraph where it starts or ends. */
    private static List<Line> unsureBesideLayoutChanges(List<Line> lines) {
        Set<Integer> contested = lines.stream()
                .filter(line -> line.kind() == Kind.MARK && line.text().startsWith("<text:UnknownChange>"))
                .map(Line::paragraph)
                .collect(Collectors.toSet());
        return lines.stream()
                .map(line -> contested.contains(line.paragraph()) ? line.with(Access.UNSURE) : line)
                .toList();
    }

    private void block(Element element, Scope scope) {
        switch (element.getTagName()) {
            // Where a page happens to end is layout.
            case "text:soft-page-break" -> {}
            case "text:p", "text:h" -> paragraph(element, inForm(element, scope));
            case "text:tracked-changes" -> {
                // Each change is written where it applies, in place of its generated id.
                Xml.children(element).forEach(change -> changes.put(change.getAttribute("text:id"), change));
                if (!element.getAttribute("text:track-changes").equals("false")) {
                    add(Kind.ELEMENT, "<recording>", "", scope);
                }
            }
            case "text:change", "text:change-start", "text:change-end" -> change(element, scope);
            case "office:binary-data" ->
                add(
                        Kind.ELEMENT,
                        "<data>",
                        Styles.digest(element.getTextContent().strip()),
                        scope);
            case "draw:object" -> object(element, scope);
            default -> container(element, scope);
        }
    }

    private void container(Element element, Scope scope) {
        List<Element> children = Xml.children(element);
        add(
                Kind.ELEMENT,
                tags.of(element),
                children.isEmpty() ? element.getTextContent().strip() : "",
                scope);
        Scope inner = entering(element, scope.deeper().outsideParagraph());
        boolean object = !Xml.children(element, "draw:object").isEmpty();
        for (Element child : children) {
            // The picture beside an embedded object is a preview, which Writer draws again when it likes.
            if (!(object && child.getTagName().equals("draw:image"))) {
                block(child, inner);
            }
        }
    }

    private Scope entering(Element element, Scope scope) {
        String name = element.getTagName();
        Scope inner = switch (name) {
            case "text:list-item" -> scope.in(Place.LIST);
            case "table:table-cell" -> scope.in(scope.places.contains(Place.CELL) ? Place.NESTED_CELL : Place.CELL);
            case "text:note-body" -> scope.in(Place.NOTE);
            case "draw:text-box" -> scope.in(Place.FRAME);
            case "draw:custom-shape", "draw:rect", "draw:ellipse" -> scope.in(Place.TEXT_BOX);
            case "text:section" ->
                CITATION.matcher(element.getAttribute("text:name")).find()
                        ? scope.with(Access.UNSURE)
                        : scope.in(Place.SECTION);
            case "text:index-body" -> scope.in(Place.INDEX).with(Access.BARRED);
            case "office:annotation" -> scope.with(Access.UNSEEN);
            case "table:covered-table-cell", "draw:line", "draw:connector", "draw:image" -> scope.with(Access.UNSURE);
            case "style:master-page" ->
                pageInUse.test(element.getAttribute(
                                element.hasAttribute("style:display-name") ? "style:display-name" : "style:name"))
                        ? scope
                        : scope.with(Access.UNSURE);
            case "style:header" -> scope.in(Place.HEADER);
            case "style:footer" -> scope.in(Place.FOOTER);
            default -> name.matches("(style|loext):(header|footer)-.*") ? variant(element, scope) : scope;
        };
        if (element.getAttribute("text:protected").equals("true")
                || element.getAttribute("table:protected").equals("true")
                || element.getAttribute("loext:protected").equals("true")) {
            inner = (name.matches("text:section|table:table-cell") ? inner.in(Place.PROTECTED) : inner)
                    .with(Access.BARRED);
        }
        if (element.hasAttribute("table:formula")
                || element.getAttribute("text:display").equals("condition")
                || element.getAttribute("style:display").equals("false")) {
            inner = inner.with(Access.UNSURE);
        }
        return element.getAttribute("text:display").equals("none") ? inner.with(Access.UNSEEN) : inner;
    }

    /** The header or footer of first or left pages. */
    private static Scope variant(Element element, Scope scope) {
        return scope.in(element.getTagName().contains("header") ? Place.HEADER : Place.FOOTER);
    }

    /** A form leaves only its unprotected sections open. */
    private Scope inForm(Element paragraph, Scope scope) {
        Node above = paragraph;
        while (above != null && !above.getNodeName().equals("text:section")) {
            above = above.getParentNode();
        }
        return isForm && above == null ? scope.in(Place.PROTECTED).with(Access.BARRED) : scope;
    }

    private void paragraph(Element element, Scope outer) {
        String style = element.getAttribute("text:style-name");
        Map<String, String> shown = new TreeMap<>(styles.inherited("paragraph", styles.base(style)));
        shown.putAll(styles.direct(style));
        var scope = new Scope(
                outer.depth,
                paragraphs++,
                new Look("", Map.of(), shown),
                styles.direct(style),
                outer.access,
                outer.places);
        add(Kind.ELEMENT, tags.of(element), "", scope);
        if (element.getTagName().equals("text:h")) {
            scope = scope.in(Place.HEADING);
        }
        if (!Xml.children(element, "text:hidden-paragraph").isEmpty()) {
            scope = scope.with(Access.UNSURE);
        }
        content(element, scope.deeper());
    }

    private void content(Element parent, Scope scope) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Text text) {
                // Writer indents the frames at the start of a paragraph; it writes real line ends as elements.
                add(Kind.TEXT, "", text.getData().replaceAll("\n *", ""), scope);
            } else if (node instanceof Element element) {
                inline(element, scope);
            }
        }
    }

    private void inline(Element element, Scope scope) {
        String name = element.getTagName();
        switch (name) {
            case "text:s" -> {
                String count = element.getAttribute("text:c");
                add(Kind.TEXT, "", " ".repeat(count.isEmpty() ? 1 : Integer.parseInt(count)), scope);
            }
            case "text:tab" -> add(Kind.TEXT, "", "\t", scope);
            case "text:line-break" -> add(Kind.TEXT, "", "\n", scope);
            case "text:span" -> content(element, span(element.getAttribute("text:style-name"), scope));
            case "text:a" -> {
                Look look = scope.look;
                var linked = new Look(look.wrappers() + " " + tags.of(element), look.direct(), look.shown());
                content(element, scope.with(linked).in(Place.LINK));
            }
            case "loext:content-control" -> {
                add(Kind.ELEMENT, tags.of(element), "", scope);
                boolean plain = Xml.children(element, "loext:list-item").isEmpty()
                        && Xml.attributes(element).keySet().stream()
                                .noneMatch(key -> key.matches("loext:(checkbox|picture|date|showing-place-holder)"));
                Access ofText = element.hasAttribute("bound") ? Access.BARRED : Access.EDITABLE;
                content(element, scope.deeper().in(Place.CONTENT_CONTROL).with(plain ? ofText : Access.UNSURE));
            }
            case "office:annotation" -> {
                if (element.hasAttribute("office:name")) {
                    open.put(
                            element.getAttribute("office:name"), new Stretch(Set.of(Place.COMMENTED), Access.EDITABLE));
                }
                comment(element, scope);
            }
            case "text:soft-page-break", "text:change", "text:change-start", "text:change-end" -> block(element, scope);
            default -> {
                if (MARK.matcher(name).matches()) {
                    mark(element, scope);
                } else if (name.equals("text:note") || !name.startsWith("text:")) {
                    block(element, scope);
                } else if (INLINE_CONTAINERS.contains(name)) {
                    add(Kind.ELEMENT, tags.of(element), "", scope);
                    content(element, scope.deeper().with(Access.UNSURE));
                } else {
                    field(element, scope);
                }
            }
        }
    }

    private Scope span(String style, Scope scope) {
        String base = styles.base(style);
        Map<String, String> direct = new TreeMap<>(scope.look.direct());
        direct.putAll(styles.direct(style));
        Map<String, String> shown = new TreeMap<>(scope.look.shown());
        shown.putAll(styles.inherited("text", base));
        shown.putAll(direct);
        String wrappers = scope.look.wrappers() + (base.isEmpty() ? "" : " style " + base);
        if (wrappers.isEmpty()) {
            // A span that repeats the direct formatting of its paragraph says nothing.
            direct.entrySet().removeAll(scope.ofParagraph.entrySet());
        }
        Scope inner = scope.with(new Look(wrappers, direct, shown));
        return base.isEmpty() && direct.isEmpty() ? inner : inner.in(Place.STYLED);
    }

    private void field(Element element, Scope scope) {
        boolean odd = ODD_FIELD.matcher(element.getTagName()).matches()
                || element.getAttribute("text:display").equals("none");
        add(
                Kind.FIELD,
                tags.of(element),
                Tags.isVolatile(element) || tags.hasSeveralTargets(element) ? "" : element.getTextContent(),
                scope.in(Place.FIELD).with(odd ? Access.UNSURE : Access.BARRED));
    }

    private void comment(Element element, Scope scope) {
        add(Kind.MARK, tags.of(element), nested(element), scope);
    }

    private void mark(Element element, Scope scope) {
        String name = element.getAttribute("text:name");
        Access cited = CITATION.matcher(name).find() ? Access.BARRED : Access.EDITABLE;
        switch (element.getTagName()) {
            case "text:bookmark-start" -> open.put("bookmark " + name, new Stretch(Set.of(Place.BOOKMARKED), cited));
            case "text:bookmark-end" -> open.remove("bookmark " + name);
            case "text:reference-mark-start" -> open.put("reference " + name, new Stretch(Set.of(), cited));
            case "text:reference-mark-end" -> open.remove("reference " + name);
            case "office:annotation-end" -> open.remove(element.getAttribute("office:name"));
            case "field:fieldmark-start" -> open.put("field " + ++openFields, new Stretch(Set.of(), Access.UNSURE));
            case "field:fieldmark-end" -> open.remove("field " + openFields--);
            default -> {}
        }
        add(Kind.MARK, tags.of(element), nested(element), scope);
    }

    private void change(Element element, Scope scope) {
        String id = element.getAttribute("text:change-id");
        if (element.getTagName().equals("text:change-start")) {
            boolean deleted = changes.containsKey(id)
                    && !Xml.children(changes.get(id), "text:deletion").isEmpty();
            open.put(id, new Stretch(Set.of(), deleted ? Access.UNSEEN : Access.UNSURE));
        } else {
            open.remove(id);
        }
        add(Kind.MARK, "<" + element.getTagName() + ">", changes.containsKey(id) ? nested(changes.get(id)) : "", scope);
    }

    /** The children of an element on one line. */
    private String nested(Element element) {
        var inner = new Flattener(styles, tags, pageInUse, isForm);
        var top = new Scope(0, -1, Look.NONE, Map.of(), Access.UNSEEN, Set.of());
        Xml.children(element).forEach(child -> inner.block(child, top));
        return inner.lines.stream().map(line -> line.toString().strip()).collect(Collectors.joining(" "));
    }

    /** A chart of a table shows that table's words, as a field shows those that it refers to. */
    private void object(Element element, Scope scope) {
        List<Element> copies = Xml.descendants(element, "table:table");
        boolean linked =
                !element.getAttribute("draw:notify-on-update-of-ranges").isEmpty();
        copies.forEach(copy -> copy.getParentNode().removeChild(copy));
        add(Kind.ELEMENT, tags.of(element), embedded(element), scope);
        for (Element copy : copies) {
            add(
                    linked ? Kind.FIELD : Kind.ELEMENT,
                    Line.CHART_DATA,
                    copy.getTextContent().replaceAll("\\s+", " "),
                    linked ? scope.with(Access.UNSURE) : scope);
        }
    }

    /** A formula or chart goes by its text and data; the rest of it is a document of its own, with its own noise. */
    private static String embedded(Element object) {
        return Xml.children(object).stream()
                .flatMap(root -> root.getTagName().equals("office:document")
                        ? Xml.children(root, "office:body").stream()
                        : Xml.children(root).stream())
                .map(content -> content.getTextContent().replaceAll("\\s+", " "))
                .collect(Collectors.joining());
    }

    private void add(Kind kind, String markup, String text, Scope outer) {
        if (kind == Kind.TEXT && text.isEmpty()) {
            return;
        }
        Scope scope = "none".equals(outer.look.shown().get("text:display")) ? outer.with(Access.UNSEEN) : outer;
        for (Stretch stretch : open.values()) {
            scope = scope.with(stretch.access);
            for (Place place : stretch.places) {
                scope = scope.in(place);
            }
        }
        // Whether a mark falls inside or outside the span beside it is an accident of the export.
        Look look = kind == Kind.MARK ? Look.NONE : scope.look;
        var line = new Line(kind, scope.depth, scope.paragraph, markup, look, text, scope.access, scope.places);
        Line last = lines.isEmpty() ? line : lines.get(lines.size() - 1);
        if (kind == Kind.TEXT
                && last.kind() == Kind.TEXT
                && last.paragraph() == line.paragraph()
                && last.depth() == line.depth()
                && last.look().equals(look)) {
            // Where one span ends and an equal one starts is invisible.
            lines.set(lines.size() - 1, last.withText(last.text() + text));
        } else if (markup.equals("<text:change-start>")
                && last.markup().equals("<text:change-end>")
                && last.text().equals(text)) {
            // Nor is there a difference where a change ends and one of the same kind, author and time starts.
            lines.remove(lines.size() - 1);
        } else {
            // Bookmarks, reference and index marks and the starts of comments at one place come out in any order.
            int at = lines.size();
            while (at > 0
                    && isUnordered(line)
                    && isUnordered(lines.get(at - 1))
                    && order(lines.get(at - 1)).compareTo(order(line)) > 0) {
                at--;
            }
            lines.add(at, line);
        }
    }

    private static boolean isUnordered(Line line) {
        return line.kind() == Kind.MARK && UNORDERED.matcher(line.markup()).lookingAt();
    }

    /** By name, and a start before its end. */
    private static String order(Line mark) {
        return mark.markup().replaceFirst("^\\S+", "") + mark.markup().matches("\\S+-end\\b.*") + mark.markup();
    }
}
