package org.deckle.ui.options;

import com.sun.star.awt.XContainerWindowEventHandler;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XWindow;
import com.sun.star.frame.XFrame;
import com.sun.star.frame.theDesktop;
import com.sun.star.lib.uno.helper.WeakBase;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.Chats;
import org.deckle.office.FaultBox;
import org.deckle.office.Question;
import org.deckle.ui.widgets.Form;
import org.deckle.writer.uno.Uno;

/** Fills and saves the pages that {@code registry/OptionsDialog.xcu} adds to Tools > Options. */
public final class OptionsPages extends WeakBase implements XContainerWindowEventHandler {
    private static final String EVENT = "external_event";

    private final XComponentContext context;
    private final Chats chats;
    private final Map<String, SettingsPage> pages = new HashMap<>();

    public OptionsPages(XComponentContext context, Chats chats) {
        this.context = context;
        this.chats = chats;
    }

    @Override
    public boolean callHandlerMethod(XWindow window, Object event, String method) {
        if (!method.equals(EVENT)) {
            return false;
        }
        XControl page = Uno.as(XControl.class, window);
        FaultBox.guard(page, () -> handle(event, page));
        return true;
    }

    private void handle(Object event, XControl page) {
        XFrame frame = theDesktop.get(context).getCurrentFrame();
        String id = UnoRuntime.generateOid(page);
        if (event.equals("initialize") && !pages.containsKey(id)) {
            var form = new Form(page, SettingsDialog.LABEL_WIDTH);
            pages.put(
                    id,
                    Uno.text(page.getModel(), "Name").equals("Connection")
                            ? new ConnectionPage(context, form, frame)
                            : new GeneralPage(context, chats, form));
        } else if (event.equals("ok")) {
            // A page cannot keep the dialog open.
            Optional.ofNullable(pages.remove(id))
                    .flatMap(SettingsPage::save)
                    .ifPresent(objection -> Question.tell(
                            frame.getContainerWindow(),
                            Strings.get("settings.title"),
                            Strings.get("settings.not_saved", objection.message())));
        }
    }

    @Override
    public String[] getSupportedMethodNames() {
        return new String[] {EVENT};
    }
}
