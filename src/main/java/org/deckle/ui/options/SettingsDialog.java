package org.deckle.ui.options;

import com.sun.star.frame.XFrame;
import com.sun.star.uno.XComponentContext;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Chats;
import org.deckle.ui.widgets.Form;

/** Tools > Deckle > Settings: the two pages that Tools > Options also has. */
public final class SettingsDialog {
    static final int LABEL_WIDTH = 80;

    private SettingsDialog() {}

    public static void show(XComponentContext context, Chats chats, XFrame frame) {
        var form = new Form(context, Strings.get("settings.title"), LABEL_WIDTH);
        var page = new ConnectionPage(context, form, frame);
        form.sideButton(Strings.get("settings.more"), () -> {
            var other = new Form(context, Strings.get("settings.general"), LABEL_WIDTH);
            var general = new GeneralPage(context, chats, other);
            other.show(frame, Strings.get("dialog.ok"), general.first(), general::save);
        });
        form.show(frame, Strings.get("dialog.ok"), page.first(), page::save);
    }
}
