package org.deckle.writer.forms;

import com.sun.star.drawing.XControlShape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.deckle.document.format.FormField;
import org.deckle.writer.uno.Uno;

/** A check box, a text box or a list from Writer's Form menu. */
record DrawnControl(XControlShape holder) implements Fillable {
    private static final String STATE = "State";
    private static final String SELECTED = "SelectedItems";

    static Optional<Fillable> of(XControlShape shape) {
        var control = new DrawnControl(shape);
        return shape.getControl() != null
                        && Stream.of("CheckBox", "TextField", "ComboBox", "ListBox")
                                .anyMatch(control::is)
                ? Optional.of(control)
                : Optional.empty();
    }

    @Override
    public FormField describe() {
        Object model = holder.getControl();
        String name = Uno.has(model, "Label") && !Uno.string(model, "Label").isBlank()
                ? Uno.string(model, "Label")
                : Uno.string(model, "Name");
        if (is("CheckBox")) {
            return FormField.box(name, get(STATE).equals("1"));
        }
        int selected = is("ListBox") ? Integer.parseInt(get(SELECTED)) : -1;
        String value = is("ListBox")
                ? (selected >= 0 && selected < choices().size() ? choices().get(selected) : "")
                : get("Text");
        return new FormField(
                Uno.flag(model, "ReadOnly")
                        ? FormField.Kind.LOCKED
                        : is("ListBox") ? FormField.Kind.LIST : FormField.Kind.TEXT,
                name,
                choices(),
                value,
                value.isBlank());
    }

    /** A file opens with the default, where it does not hold the present value. */
    @Override
    public Map<String, String> settingsFor(String value) {
        if (is("CheckBox")) {
            String state = value.equals(FormField.TICKED) ? "1" : "0";
            return Map.of(STATE, state, "DefaultState", state);
        }
        String index = String.valueOf(choices().indexOf(value));
        return is("ListBox")
                ? Map.of(SELECTED, index, "DefaultSelection", index)
                : Map.of("Text", value, "DefaultText", value);
    }

    @Override
    public String get(String key) {
        return Uno.get(holder.getControl(), key) instanceof short[] selected
                ? String.valueOf(selected.length == 0 ? -1 : selected[0])
                : Uno.text(holder.getControl(), key);
    }

    @Override
    public void set(String key, String value) {
        Uno.set(
                holder.getControl(),
                key,
                key.endsWith(STATE)
                        ? (Object) Short.valueOf(value)
                        : key.endsWith("Text")
                                ? value
                                : value.equals("-1") ? new short[0] : new short[] {Short.parseShort(value)});
    }

    private List<String> choices() {
        return Uno.has(holder.getControl(), "StringItemList")
                ? List.of((String[]) Uno.get(holder.getControl(), "StringItemList"))
                : List.of();
    }

    private boolean is(String kind) {
        return Uno.is(holder.getControl(), "com.sun.star.form.component." + kind);
    }
}
