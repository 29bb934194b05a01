package org.deckle.writer.forms;

import com.sun.star.beans.PropertyValue;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.deckle.document.format.FormField;
import org.deckle.text.Words;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Uno;

/** A content control, as newer Word forms have. */
record ContentControl(Object holder) implements Fillable {
    private static final String PLACEHOLDER = "ShowingPlaceHolder";
    private static final String CHECKED = "Checked";
    private static final String DATE = "CurrentDate";

    @Override
    public FormField describe() {
        String name = Stream.of("Alias", "Tag")
                .filter(it -> Uno.has(holder, it))
                .map(it -> Uno.string(holder, it))
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse("");
        boolean isLocked = Uno.flag(holder, "Picture")
                || (Uno.has(holder, "Lock") && Uno.string(holder, "Lock").matches("(?i).*contentLocked"));
        if (Uno.flag(holder, "Checkbox") && !isLocked) {
            return FormField.box(name, Uno.flag(holder, CHECKED));
        }
        boolean takesOthers = Uno.has(holder, "ComboBox") && Uno.flag(holder, "ComboBox");
        FormField.Kind kind = isLocked
                ? FormField.Kind.LOCKED
                : Uno.flag(holder, "Date")
                        ? FormField.Kind.DATE
                        : choices().isEmpty() || takesOthers ? FormField.Kind.TEXT : FormField.Kind.LIST;
        return new FormField(
                kind, name, choices(), get(TEXT), Uno.flag(holder, PLACEHOLDER) || Words.isBlank(get(TEXT)));
    }

    @Override
    public Map<String, String> settingsFor(String value) {
        if (Uno.flag(holder, "Checkbox")) {
            boolean ticked = value.equals(FormField.TICKED);
            String sign = Uno.string(holder, ticked ? "CheckedState" : "UncheckedState");
            return Map.of(CHECKED, String.valueOf(ticked), TEXT, sign.isEmpty() ? value : sign);
        }
        Map<String, String> settings = new HashMap<>(Map.of(TEXT, value, PLACEHOLDER, "false"));
        settings.putAll(withoutPrompt());
        if (Uno.flag(holder, "Date")) {
            var entry = DayEntry.of(value, Uno.string(holder, "DateFormat"), Uno.string(holder, "DateLanguage"));
            settings.put(DATE, entry.day().map(it -> it + "T00:00:00Z").orElse(""));
            settings.put(TEXT, entry.shown());
        }
        return settings;
    }

    @Override
    public String get(String key) {
        return switch (key) {
            case TEXT -> words().getString();
            // A cursor over a control's words gives no style.
            case STYLE ->
                Uno.elements(holder).stream()
                        .filter(it -> !Uno.as(XTextRange.class, it).getString().isEmpty())
                        .findFirst()
                        .map(it -> Uno.string(it, "CharStyleName"))
                        .orElse("");
            default -> Uno.text(holder, key);
        };
    }

    @Override
    public Map<String, String> withoutPrompt() {
        return Uno.flag(holder, PLACEHOLDER) ? Map.of(PLACEHOLDER, "false", STYLE, "") : Map.of();
    }

    @Override
    public void set(String key, String value) {
        switch (key) {
            case TEXT -> Fillables.retype(words(), value);
            case STYLE -> Uno.set(words(), "CharStyleName", value.isEmpty() ? "Standard" : value);
            case DATE -> Uno.set(holder, key, value);
            default -> Uno.set(holder, key, Boolean.valueOf(value));
        }
    }

    /** Its own portions are those of when it was first asked for, for as long as anyone holds it. */
    private XTextCursor words() {
        return Cursors.over(Uno.anchor(holder));
    }

    private List<String> choices() {
        return Uno.get(holder, "ListItems") instanceof PropertyValue[][] items
                ? Stream.of(items)
                        .flatMap(item -> Stream.of(item)
                                .sorted(Comparator.comparing(it -> it.Name))
                                .map(it -> String.valueOf(it.Value))
                                .filter(it -> !it.isEmpty())
                                .limit(1))
                        .toList()
                : List.of();
    }
}
