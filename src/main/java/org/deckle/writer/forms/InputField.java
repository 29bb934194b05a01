package org.deckle.writer.forms;

import com.sun.star.text.PlaceholderType;
import com.sun.star.text.SetVariableType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.deckle.document.format.FormField;
import org.deckle.text.Words;
import org.deckle.writer.uno.Uno;

/** One of Writer's own fields that take a value. On 7.4, Word's plain-text controls open as these. */
record InputField(Object holder, Sort sort) implements Fillable {
    enum Sort {
        INPUT("Content", "Hint"),
        VARIABLE("Content", "Hint"),
        LIST("SelectedItem", "Name"),
        PLACEHOLDER("PlaceHolder", "Hint");

        private final String value;
        private final String label;

        Sort(String value, String label) {
            this.value = value;
            this.label = label;
        }
    }

    static Optional<Fillable> of(Object field) {
        Predicate<String> is = kind -> Uno.is(field, "com.sun.star.text.textfield." + kind);
        Sort sort = is.test("Input")
                ? Sort.INPUT
                : is.test("DropDown")
                        ? Sort.LIST
                        : is.test("JumpEdit")
                                        && Uno.get(field, "PlaceHolderType").equals(PlaceholderType.TEXT)
                                ? Sort.PLACEHOLDER
                                : is.test("SetExpression")
                                                && Uno.flag(field, "IsInput")
                                                && Uno.get(field, "SubType").equals(SetVariableType.STRING)
                                        ? Sort.VARIABLE
                                        : null;
        return Optional.ofNullable(sort).map(it -> new InputField(field, it));
    }

    @Override
    public FormField describe() {
        String name = Uno.string(holder, sort.label);
        String value = get(sort.value);
        return switch (sort) {
            case INPUT, VARIABLE -> new FormField(FormField.Kind.TEXT, name, List.of(), value, Words.isBlank(value));
            case LIST ->
                new FormField(
                        FormField.Kind.LIST,
                        name,
                        List.of((String[]) Uno.get(holder, "Items")),
                        value,
                        value.isBlank());
            case PLACEHOLDER -> new FormField(FormField.Kind.PLACEHOLDER, name, List.of(), value, true);
        };
    }

    @Override
    public Map<String, String> settingsFor(String value) {
        return Map.of(sort.value, value);
    }

    @Override
    public String get(String key) {
        return Uno.string(holder, key);
    }

    @Override
    public void set(String key, String value) {
        Uno.set(holder, key, value);
        if (sort == Sort.VARIABLE) {
            Uno.set(holder, "CurrentPresentation", value);
        }
    }
}
