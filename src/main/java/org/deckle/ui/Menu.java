package org.deckle.ui;

import com.sun.star.awt.MenuItemStyle;
import com.sun.star.awt.PopupMenuDirection;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.XPopupMenu;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.List;
import org.deckle.writer.Uno;

/** A menu that drops from a button. */
final class Menu {
    private final XPopupMenu menu;
    private final List<Runnable> actions = new ArrayList<>();

    Menu(XComponentContext context) {
        menu = Uno.service(context, "com.sun.star.awt.PopupMenu", XPopupMenu.class);
    }

    Menu item(String label, Runnable action) {
        return insert(label, (short) 0, action);
    }

    /** An item whose label is data, and so has no access key. */
    Menu option(String text, boolean chosen, Runnable action) {
        insert(literal(text), (short) (MenuItemStyle.RADIOCHECK | MenuItemStyle.CHECKABLE), action);
        menu.checkItem((short) actions.size(), chosen);
        return this;
    }

    Menu separator() {
        if (!actions.isEmpty()) {
            menu.insertSeparator(menu.getItemCount());
        }
        return this;
    }

    void showAt(Control button) {
        Rectangle bounds = button.bounds();
        short chosen = menu.execute(
                button.control().getPeer(),
                new Rectangle(0, 0, bounds.Width, bounds.Height),
                PopupMenuDirection.EXECUTE_DOWN);
        if (chosen > 0) {
            actions.get(chosen - 1).run();
        }
    }

    /** In a label, a tilde marks the access key. */
    static String literal(String text) {
        return text.replace("~", "~~");
    }

    private Menu insert(String label, short style, Runnable action) {
        actions.add(action);
        menu.insertItem((short) actions.size(), label, style, menu.getItemCount());
        return this;
    }
}
