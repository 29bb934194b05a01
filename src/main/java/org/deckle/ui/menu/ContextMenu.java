package org.deckle.ui.menu;

import com.sun.star.container.XIndexContainer;
import com.sun.star.frame.XController;
import com.sun.star.lang.XMultiServiceFactory;
import com.sun.star.ui.ContextMenuExecuteEvent;
import com.sun.star.ui.ContextMenuInterceptorAction;
import com.sun.star.ui.XContextMenuInterception;
import com.sun.star.ui.XContextMenuInterceptor;
import com.sun.star.uno.UnoRuntime;
import com.sun.star.uno.XComponentContext;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.deckle.chat.transcript.Strings;
import org.deckle.office.CommandUrls;
import org.deckle.office.Recent;
import org.deckle.ui.widgets.Menu;
import org.deckle.writer.WriterDocument;
import org.deckle.writer.uno.Uno;

/**
 * Adds the commands to the context menu of text. Only Java can, and starting it with every window would slow Writer's
 * start, so a window has them once Deckle has been used in it.
 */
final class ContextMenu implements XContextMenuInterceptor {
    private static final Set<String> WINDOWS = ConcurrentHashMap.newKeySet();
    private static final List<String> COMMANDS = List.of("translate", "rewrite", "proofread", "shorten", "repeat");

    private final XComponentContext context;

    private ContextMenu(XComponentContext context) {
        this.context = context;
    }

    static void addTo(XComponentContext context, XController view) {
        String id = UnoRuntime.generateOid(view);
        if (WINDOWS.add(id)) {
            view.addEventListener(event -> WINDOWS.remove(id));
            Uno.as(XContextMenuInterception.class, view).registerContextMenuInterceptor(new ContextMenu(context));
        }
    }

    @Override
    public ContextMenuInterceptorAction notifyContextMenuExecute(ContextMenuExecuteEvent event) {
        XIndexContainer menu = event.ActionTriggerContainer;
        if (!WriterDocument.selectsText(event.Selection)) {
            return ContextMenuInterceptorAction.IGNORED;
        }
        XIndexContainer submenu = Uno.as(XIndexContainer.class, create(menu, "ActionTriggerContainer"));
        COMMANDS.forEach(command -> append(submenu, item(menu, Strings.get("menu." + command), command)));
        new Recent(context)
                .prompts()
                .keySet()
                .forEach(name -> append(submenu, item(menu, Menu.literal(name), CommandUrls.ofPrompt(name))));
        Object deckle = item(menu, "Dec~kle", "chat");
        Uno.set(deckle, "SubContainer", submenu);
        append(menu, create(menu, "ActionTriggerSeparator"));
        append(menu, deckle);
        return ContextMenuInterceptorAction.CONTINUE_MODIFIED;
    }

    private static Object item(XIndexContainer menu, String label, String command) {
        Object item = create(menu, "ActionTrigger");
        Uno.set(item, "Text", label);
        Uno.set(item, "CommandURL", CommandUrls.PREFIX + command);
        return item;
    }

    private static Object create(XIndexContainer menu, String kind) {
        return Uno.call(() -> Uno.as(XMultiServiceFactory.class, menu).createInstance("com.sun.star.ui." + kind));
    }

    private static void append(XIndexContainer menu, Object item) {
        Uno.run(() -> {
            menu.insertByIndex(menu.getCount(), item);
        });
    }
}
