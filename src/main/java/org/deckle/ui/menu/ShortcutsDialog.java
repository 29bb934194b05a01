package org.deckle.ui.menu;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Shortcuts;
import org.deckle.ui.widgets.Form;
import org.deckle.ui.widgets.Form.Field;
import org.deckle.ui.widgets.Form.Objection;

/** Tools > Deckle > Shortcuts. */
final class ShortcutsDialog {
    private static final List<String> COMMANDS =
            List.of("chat", "translate", "rewrite", "proofread", "shorten", "repeat");

    private ShortcutsDialog() {}

    static void show(XComponentContext context, XFrame frame) {
        var shortcuts = new Shortcuts(context);
        var form = new Form(context, Strings.get("shortcuts.title"), 130);
        Map<String, Field> fields = new LinkedHashMap<>();
        COMMANDS.forEach(command -> fields.put(
                command,
                form.choice(Strings.get("shortcuts." + command), shortcuts.choices(), shortcuts.keyOf(command))));
        form.hint(Strings.get("shortcuts.hint"), 2);
        form.show(frame, Strings.get("dialog.ok"), fields.values().iterator().next(), () -> {
            Set<String> taken = new HashSet<>();
            for (Field field : fields.values()) {
                if (!field.chosen().equals(Strings.get("shortcuts.none")) && !taken.add(field.chosen())) {
                    return Optional.of(new Objection(field, Strings.get("shortcuts.twice", field.chosen())));
                }
            }
            fields.forEach((command, field) -> {
                if (!field.chosen().equals(shortcuts.keyOf(command))) {
                    shortcuts.bind(command, field.chosen());
                }
            });
            return Optional.empty();
        });
    }
}
