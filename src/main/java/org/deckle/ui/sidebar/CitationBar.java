package org.deckle.ui.sidebar;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import java.util.List;
import org.deckle.chat.DocumentChat;
import org.deckle.chat.transcript.Entry;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Desktop;
import org.deckle.text.Excerpt;
import org.deckle.ui.widgets.Control;
import org.deckle.ui.widgets.Controls;
import org.deckle.ui.widgets.Menu;

/** Leads to the passages that the last request quoted or found. It shows only while there are any. */
final class CitationBar {
    private static final int LONGEST_LABEL = 60;

    private final Controls controls;
    private final DocumentChat chat;
    private final Control button;
    private List<Entry> quoted = List.of();

    CitationBar(Controls controls, DocumentChat chat) {
        this.controls = controls;
        this.chat = chat;
        button = controls.button("panel.passages", this::offer);
        button.set(
                "HelpText", Strings.get("panel.passages.help", Desktop.current().controlName()));
        button.show(false);
    }

    /** Returns whether it has come or gone. */
    boolean show(List<Entry> entries) {
        quoted = Entry.latest(entries).stream()
                .filter(entry -> entry.kind() == Entry.Kind.CITATION
                        ? entry.detail().isEmpty()
                        : entry.spot().isPresent() && entry.kind() != Entry.Kind.ACTIVITY)
                .toList();
        boolean toggles = button.isShown() == quoted.isEmpty();
        button.show(!quoted.isEmpty());
        return toggles;
    }

    /** Ctrl and a digit go to the passage with that number. */
    boolean consume(KeyEvent key) {
        int index = key.KeyCode - Key.NUM1;
        boolean goes = key.Modifiers == KeyModifier.MOD1 && index >= 0 && index < Math.min(9, quoted.size());
        if (goes) {
            chat.navigator().goTo(quoted.get(index));
        }
        return goes;
    }

    /** Lays it out upwards from the bottom, and returns its top. */
    int place(int left, int bottom, int width) {
        if (!button.isShown()) {
            return bottom;
        }
        int top = bottom - controls.gap() - controls.row();
        button.place(left, top, width, controls.row());
        return top;
    }

    private void offer() {
        if (quoted.size() == 1) {
            chat.navigator().goTo(quoted.get(0));
            return;
        }
        Menu menu = controls.menu();
        for (int i = 0; i < quoted.size(); i++) {
            Entry entry = quoted.get(i);
            String words = entry.kind() == Entry.Kind.CITATION
                    ? entry.text()
                    : entry.detail().isEmpty() ? Typesetter.plain(entry) : entry.detail();
            menu.item(
                    (i < 9 ? "~" : "") + (i + 1) + " " + Menu.literal(Excerpt.opening(words, LONGEST_LABEL)),
                    () -> chat.navigator().goTo(entry));
        }
        menu.showAt(button);
    }
}
