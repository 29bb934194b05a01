package org.deckle.writer.forms;

import com.sun.star.container.XNameContainer;
import com.sun.star.text.XFormField;
import com.sun.star.text.XTextCursor;
import com.sun.star.text.XTextRange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.format.FormField;
import org.deckle.text.Words;
import org.deckle.writer.uno.Cursors;
import org.deckle.writer.uno.Portions;
import org.deckle.writer.uno.Uno;

/** One of Word's older form fields: a text box, a check box or a drop-down. */
record WordField(XFormField holder, XTextRange place) implements Fillable {
    private static final String CHECKED = "Checkbox_Checked";
    private static final String DAY = "DateField_CurrentDate";
    private static final String SELECTED = "Dropdown_Selected";
    /** What Word shows in a text box that is empty. */
    private static final String BLANK = "\u2002".repeat(5);

    static boolean isOne(XFormField field) {
        return field.getFieldType().matches(".*FORM(TEXT|CHECKBOX|DROPDOWN|DATE)");
    }

    @Override
    public FormField describe() {
        // Writer names a field that has no name of its own.
        String name = Stream.of(parameter("Checkbox_Name"), parameter("Name"), Uno.name(holder))
                .map(String::valueOf)
                .filter(it -> !it.isEmpty() && !it.startsWith("__Fieldmark__"))
                .findFirst()
                .orElse("");
        if (is("CHECKBOX")) {
            return FormField.box(name, get(CHECKED).equals("true"));
        }
        if (is("DROPDOWN")) {
            int selected = Integer.parseInt(get(SELECTED));
            String value =
                    selected >= 0 && selected < choices().size() ? choices().get(selected) : "";
            return new FormField(FormField.Kind.LIST, name, choices(), value, value.isBlank());
        }
        return result().map(XTextCursor::getString)
                .map(text -> new FormField(FormField.Kind.TEXT, name, List.of(), text, Words.isBlank(text)))
                .orElseGet(() -> new FormField(FormField.Kind.LOCKED, name, List.of(), "", false));
    }

    @Override
    public Map<String, String> settingsFor(String value) {
        if (is("DATE")) {
            var entry = DayEntry.of(
                    value,
                    String.valueOf(parameter("DateField_DateFormat")),
                    String.valueOf(parameter("DateField_DateFormat_Language")));
            return Map.of(
                    TEXT,
                    value.isEmpty() ? BLANK : entry.shown(),
                    DAY,
                    entry.day().map(String::valueOf).orElse(""));
        }

        return is("CHECKBOX")
                ? Map.of(CHECKED, String.valueOf(value.equals(FormField.TICKED)))
                : is("DROPDOWN")
                        ? Map.of(SELECTED, String.valueOf(choices().indexOf(value)))
                        : Map.of(TEXT, value.isEmpty() ? BLANK : value);
    }

    @Override
    public String get(String key) {
        return switch (key) {
            case CHECKED -> String.valueOf(parameter(key).equals(true));
            case SELECTED -> String.valueOf(parameter(key) instanceof Number selected ? selected : 0);
            case DAY -> String.valueOf(parameter(key));
            default -> result().map(XTextCursor::getString).orElse("");
        };
    }

    @Override
    public void set(String key, String value) {
        if (key.equals(TEXT)) {
            Fillables.retype(result().orElseThrow(() -> new Uno.Failure("The field has no text")), value);
            return;
        }
        XNameContainer parameters = holder.getParameters();
        Object typed = key.equals(DAY)
                ? value
                : key.equals(CHECKED) ? (Object) Boolean.valueOf(value) : (Object) Integer.valueOf(value);
        Uno.run(() -> {
            if (parameters.hasByName(key)) {
                parameters.replaceByName(key, typed);
            } else {
                parameters.insertByName(key, typed);
            }
        });
    }

    @Override
    public boolean isTrackable() {
        return is("TEXT");
    }

    private boolean is(String kind) {
        return holder.getFieldType().endsWith("FORM" + kind);
    }

    private List<String> choices() {
        return parameter("Dropdown_ListEntry") instanceof String[] entries ? List.of(entries) : List.of();
    }

    private Object parameter(String name) {
        return holder.getParameters().hasByName(name) ? Uno.named(holder.getParameters(), name) : "";
    }

    /** Empty if it runs over several paragraphs. */
    private Optional<XTextCursor> result() {
        XTextCursor start = null;
        int depth = 0;
        for (Object element : Uno.elements(Cursors.paragraph(place))) {
            XTextRange portion = Uno.as(XTextRange.class, element);
            String type = Portions.type(portion);
            if (type.equals("TextFieldStart") && (depth > 0 || Uno.same(Uno.get(portion, "Bookmark"), holder))) {
                depth++;
            }
            if (depth == 1 && (type.equals("TextFieldSeparator") || type.equals("TextFieldStart"))) {
                start = Cursors.endOf(portion);
            } else if (depth > 0 && type.equals("TextFieldEnd") && --depth == 0 && start != null) {
                return Optional.of(Cursors.between(start, Cursors.startOf(portion)));
            }
        }
        return Optional.empty();
    }
}
