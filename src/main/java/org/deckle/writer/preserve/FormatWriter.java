package org.deckle.writer.preserve;

import com.sun.star.awt.FontSlant;
import com.sun.star.awt.FontWeight;
import com.sun.star.beans.XMultiPropertySet;
import com.sun.star.beans.XPropertyState;
import com.sun.star.text.XTextRange;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.deckle.document.edit.NewInline;
import org.deckle.document.format.Emphasis;
import org.deckle.writer.read.CharacterTemplate;
import org.deckle.writer.read.FormatReader;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Script;
import org.deckle.writer.uno.Uno;
import org.deckle.writer.uno.Values;

/** Gives words their formatting. */
public final class FormatWriter {
    private static final short AUTOMATIC_ESCAPEMENT = 14_000;
    private static final byte SCRIPT_HEIGHT = 58;

    private FormatWriter() {}

    /** Formats words that have just been inserted, whatever they inherited. */
    public static void format(XTextRange words, NewInline.Text wanted, Values baseline) {
        CharacterTemplate template = wanted.template() instanceof CharacterTemplate own ? own : CharacterTemplate.NONE;
        Map<String, Object> desired = new HashMap<>(baseline.byName());
        Map<String, Object> overrides = new HashMap<>(template.overrides());
        String style = template.style();
        boolean wasLink = !template.link().isEmpty();
        if ((wasLink && wanted.link().isEmpty()) || wanted.removed().contains(Emphasis.CODE)) {
            overrides.keySet().removeIf(name -> name.matches(wasLink ? "CharColor|CharUnderline.*" : "CharFont.*"));
            style = "";
        }
        desired.putAll(overrides);
        wanted.removed().forEach(emphasis -> desired.putAll(properties(emphasis, false)));
        wanted.added().forEach(emphasis -> desired.putAll(properties(emphasis, true)));

        Values actual = FormatReader.OF_WORDS.of(words);
        // A link's own colour is part of the template only if the template was a link.
        String firstLink = wasLink ? wanted.link() : "";
        boolean relinked = !actual.string("HyperLinkURL").equals(firstLink);
        if (relinked) {
            Uno.set(words, "HyperLinkURL", firstLink);
            template.link().entrySet().stream()
                    .filter(it -> !firstLink.isEmpty()
                            && !it.getKey().equals("HyperLinkURL")
                            && !Values.same(it.getValue(), Uno.get(words, it.getKey())))
                    .forEach(it -> Uno.set(words, it.getKey(), it.getValue()));
        }
        boolean restyled = !actual.string("CharStyleName").equals(style);
        if (restyled) {
            if (!actual.string("CharStyleName").isEmpty()) {
                Uno.set(words, "CharStyleName", "Standard");
            }
            if (!style.isEmpty()) {
                Uno.set(words, "CharStyleName", style);
            }
        }
        Values now = relinked || restyled ? FormatReader.OF_WORDS.of(words) : actual;
        for (String name : FormatReader.PROPERTIES) {
            Object value = desired.get(name);
            if (value == null || Values.same(value, now.get(name))) {
                continue;
            }
            // A reset turns a paragraph's own character formatting into spans, which Undo does not turn back.
            if (Values.same(value, baseline.get(name)) && !Paragraphs.formatsItsText(Cursors.paragraph(words))) {
                Uno.run(() -> Uno.as(XPropertyState.class, words).setPropertyToDefault(name));
            }
            if (!Values.same(value, Uno.get(words, name))) {
                Uno.set(words, name, value);
            }
        }
        if (wanted.added().contains(Emphasis.CODE)) {
            Uno.set(words, "CharStyleName", FormatReader.CODE_STYLE);
        }
        if (!wanted.link().equals(firstLink)) {
            Uno.set(words, "HyperLinkURL", wanted.link());
        }
    }

    /** Sets all of an emphasis at once, so that it is one tracked change. */
    public static void emphasise(XTextRange words, Emphasis emphasis, boolean on) {
        TreeMap<String, Object> values = new TreeMap<>(properties(emphasis, on));
        Uno.run(() -> Uno.as(XMultiPropertySet.class, words)
                .setPropertyValues(
                        values.keySet().toArray(String[]::new), values.values().toArray()));
    }

    public static Map<String, Object> properties(Emphasis emphasis, boolean on) {
        return switch (emphasis) {
            case BOLD -> forEachScript("CharWeight", on ? FontWeight.BOLD : FontWeight.NORMAL);
            case ITALIC -> forEachScript("CharPosture", on ? FontSlant.ITALIC : FontSlant.NONE);
            case STRIKE -> Map.of("CharStrikeout", (short) (on ? 1 : 0));
            case UNDERLINE -> Map.of("CharUnderline", (short) (on ? 1 : 0));
            case SUPERSCRIPT -> Map.of("CharEscapement", AUTOMATIC_ESCAPEMENT, "CharEscapementHeight", SCRIPT_HEIGHT);
            case SUBSCRIPT ->
                Map.of("CharEscapement", (short) -AUTOMATIC_ESCAPEMENT, "CharEscapementHeight", SCRIPT_HEIGHT);
            case CODE -> Map.of();
        };
    }

    private static Map<String, Object> forEachScript(String name, Object value) {
        return Script.properties(name).stream().collect(Collectors.toMap(property -> property, property -> value));
    }
}
