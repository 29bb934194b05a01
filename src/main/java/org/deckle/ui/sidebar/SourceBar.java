package org.deckle.ui.sidebar;

import java.util.List;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Strings;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;

/** Names the attached sources, and offers what can be done with each. It shows only while there are any. */
final class SourceBar {
    private final Controls controls;
    private final DocumentChat chat;
    private final Control button;
    private List<String> names = List.of();

    SourceBar(Controls controls, DocumentChat chat) {
        this.controls = controls;
        this.chat = chat;
        button = controls.button("source.list", this::offer);
        button.name(Strings.get("source.list"));
        button.show(false);
    }

    /** Returns whether the list has changed. */
    boolean show() {
        List<String> before = names;
        names = chat.sources();
        button.show(!names.isEmpty());
        return !names.equals(before);
    }

    /** Returns its bottom. */
    int place(int left, int top, int width) {
        if (names.isEmpty()) {
            return top;
        }
        button.set(
                "Label",
                Menu.literal(controls.fit(
                                Strings.get("source.names", names.size(), String.join(", ", names)),
                                width - controls.widthOf(" ▾")))
                        + " ▾");
        button.place(left, top + controls.gap(), width, controls.row());
        return top + controls.gap() + controls.row();
    }

    private void offer() {
        Menu menu = controls.menu();
        for (String name : names) {
            menu.separator()
                    .item(
                            Menu.literal(Strings.get("source.remove", name)),
                            () -> chat.actions().detach(name));
            if (!chat.isBusy() && !name.matches("(?i).*\\.(png|jpe?g|gif|webp|bmp)")) {
                menu.item(
                                Menu.literal(Strings.get("source.compare", name)),
                                () -> chat.actions().compare(name))
                        .item(
                                Menu.literal(Strings.get("source.check", name)),
                                () -> chat.actions().check(name));
            }
        }
        menu.showAt(button);
    }
}
