package org.deckle.laws;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Writes an element's tag without the attributes that Writer makes up as it saves. */
final class Tags {
    private static final Set<String> IDS =
            Set.of("xml:id", "text:id", "draw:id", "form:id", "draw:control", "text:continue-list");
    private static final Pattern GENERATED_NAME = Pattern.compile("__(Annotation|Fieldmark)__\\d+_\\d+");

    private final Styles styles;
    private final Map<String, String> ids = new HashMap<>();
    private final Set<String> continuedLists = new HashSet<>();

    Tags(Element document, Styles styles) {
        this.styles = styles;
        NodeList lists = document.getElementsByTagName("text:list");
        for (int at = 0, count = lists.getLength(); at < count; at++) {
            continuedLists.add(((Element) lists.item(at)).getAttribute("text:continue-list"));
        }
    }

    String of(Element element) {
        String name = element.getTagName();
        Map<String, String> attributes = styles.attributes(element);
        // A list's id matters only where another list continues it.
        if (name.equals("text:list") && !continuedLists.contains(element.getAttribute("xml:id"))) {
            attributes.remove("xml:id");
        }
        // The page of anything but a page anchor comes from the layout.
        if (!element.getAttribute("text:anchor-type").equals("page")) {
            attributes.remove("text:anchor-page-number");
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
