package org.deckle.ui.menu;

import java.util.List;
import org.deckle.chat.transcript.Strings;
import org.deckle.commands.Scope;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;

/** The buttons by which a dialog asks what a command is to act on. */
final class ScopeChoice {
    private static final List<String> KINDS = List.of("selection", "section", "full");

    private final List<Field> buttons;

    ScopeChoice(Form form, boolean hasSelection) {
        buttons = form.options(
                Strings.get("scope.label"),
                KINDS.stream().map(kind -> Strings.get("scope." + kind)).toList(),
                hasSelection ? 0 : 1);
        buttons.get(0).set("Enabled", hasSelection);
    }

    Scope scope() {
        return new Scope(KINDS.get(buttons.indexOf(chosen())), "");
    }

    Field chosen() {
        return buttons.stream().filter(Field::checked).findFirst().orElse(buttons.get(1));
    }

    void onChange(Runnable action) {
        buttons.forEach(button -> button.onChange(action));
    }
}
