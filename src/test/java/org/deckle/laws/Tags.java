package org.deckle.laws;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/** Writes an element's tag without the attributes that Writer makes up as it saves. */
final class Tags {
    private static final Set<String> IDS =
            Set.of("xml:id", "text:id", "draw:id", "form:id", "draw:control", "text:continue-list");
    private static final Pattern GENERATED_NAME = Pattern.compile("__(Annotation|Fieldmark)__\\d+_\\d+( Copy \\d+)*");

    private final Styles styles;
    private final Map<String, String> ids = new HashMap<>();
    private final Set<String> continuedLists = new HashSet<>();
    private final Map<String, Integer> referenceMarks = new HashMap<>();
    private final TreeSet<Integer> layers = new TreeSet<>();

    Tags(Element document, Styles styles) {
        this.styles = styles;
        collect(document);
    }

    private void collect(Element element) {
        continuedLists.add(element.getAttribute("text:continue-list"));
        // Comments that start at one place are written in any order, so they go by what they say.
        if (element.getTagName().equals("office:annotation")
                && GENERATED_NAME.matcher(element.getAttribute("office:name")).matches()) {
            ids.put(
                    element.getAttribute("office:name"),
                    Styles.digest(element.getTextContent().replaceAll("\\s", "")));
        }
        if (element.getTagName().matches("text:reference-mark(-start)?")) {
            referenceMarks.merge(element.getAttribute("text:name"), 1, Integer::sum);
        }
        if (element.hasAttribute("draw:z-index")) {
            layers.add(Integer.valueOf(element.getAttribute("draw:z-index")));
        }
        Xml.children(element).forEach(this::collect);
    }

    String of(Element element) {
        String name = element.getTagName();
        Map<String, String> attributes = styles.attributes(element);
        // A list's id matters only where another list continues it.
        if (name.equals("text:list") && !continuedLists.contains(element.getAttribute("xml:id"))) {
            attributes.remove("xml:id");
        }
        // Index marks at one place are written in any order, so their ids cannot be numbered alike.
        if (name.matches("text:[a-z-]+-mark-(start|end)")) {
            attributes.remove("text:id");
        }
        // The page of anything but a page anchor comes from the layout.
        if (!element.getAttribute("text:anchor-type").equals("page")) {
            attributes.remove("text:anchor-page-number");
        }
        // Each page's copy of a header's picture takes a number in the stack, so only the order counts.
        attributes.computeIfPresent(
                "draw:z-index",
                (key, z) -> "" + layers.headSet(Integer.valueOf(z)).size());
        // The copies of what stands in headers are stacked afresh whenever pages come and go.
        if (isInMasterPage(element)) {
            attributes.remove("draw:z-index");
        }
        // A row flagged as tracked that holds no tracked change is a leftover, which any Accept or Reject clears.
        if (name.equals("table:table-row")
                && element.getElementsByTagName("text:change-start").getLength() == 0) {
            attributes.computeIfPresent(
                    "table:style-name", (key, style) -> style.replaceFirst(", loext:text-changes-only=false", ""));
        }
        for (String side : Set.of("width", "height")) {
            // The layout sets the size of a shape that grows with its text, or that is a share of the page.
            if (element.getAttribute("style:rel-" + side).endsWith("%")
                    || attributes.getOrDefault("draw:style-name", "").contains("draw:auto-grow-" + side + "=true")) {
                attributes.remove("svg:" + side);
            }
        }
        // Math measures a formula afresh whenever Writer loads it.
        if (Xml.grandchildren(element, "draw:object").stream()
                .anyMatch(root -> root.getTagName().endsWith("math"))) {
            attributes.keySet().removeAll(Set.of("svg:width", "svg:height", "svg:y"));
        }
        if (showsTheClock(element)) {
            attributes.keySet().removeAll(Set.of("text:date-value", "text:time-value"));
        }
        // Generated ids are random. Numbering them as they appear keeps what refers to what.
        attributes.replaceAll((key, value) -> IDS.contains(key)
                        || (name.equals("text:note-ref") && key.equals("text:ref-name"))
                        || GENERATED_NAME.matcher(value).matches()
                ? ids.computeIfAbsent(value, id -> "id" + ids.size())
                : value);
        return "<" + name + (attributes.isEmpty() ? "" : " " + attributes) + ">";
    }

    /** Of several marks with one name, Writer picks one by chance each time that it opens the file. */
    boolean hasSeveralTargets(Element field) {
        return field.getTagName().equals("text:reference-ref")
                && referenceMarks.getOrDefault(field.getAttribute("text:ref-name"), 0) > 1;
    }

    /** Whether a field's result comes from the layout, the clock, the file or the statistics. */
    static boolean isVolatile(Element field) {
        String name = field.getTagName();
        return name.endsWith("-count")
                || Set.of("text:page-number", "text:page-continuation", "text:page-variable-get", "text:file-name")
                        .contains(name)
                || (name.equals("text:chapter") && isInMasterPage(field))
                || Set.of("page", "direction").contains(field.getAttribute("text:reference-format"))
                || showsTheClock(field);
    }

    private static boolean showsTheClock(Element field) {
        return Set.of("text:date", "text:time", "text:editing-duration").contains(field.getTagName())
                && !field.getAttribute("text:fixed").equals("true");
    }

    private static boolean isInMasterPage(Element element) {
        return element.getParentNode() instanceof Element parent
                && (parent.getTagName().equals("style:master-page") || isInMasterPage(parent));
    }
}
