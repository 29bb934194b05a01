package org.deckle.ui.widgets;

import com.sun.star.awt.MenuItemStyle;
import com.sun.star.awt.PopupMenuDirection;
import com.sun.star.awt.Rectangle;
import com.sun.star.awt.XPopupMenu;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.deckle.writer.uno.ProxyRelease;
import org.deckle.writer.uno.Uno;

/** A menu that drops from a control. */
public final class Menu {
    /** A separator has no action. */
    private record Item(String label, short style, boolean checked, Optional<Runnable> action) {}

    private final XComponentContext context;
    private final List<Item> items = new ArrayList<>();

    Menu(XComponentContext context) {
        this.context = context;
    }

    public Menu item(String label, Runnable action) {
        items.add(new Item(label, (short) 0, false, Optional.of(action)));
        return this;
    }

    /** An item whose label is data, and so has no access key. */
    public Menu option(String text, boolean chosen, Runnable action) {
        items.add(new Item(
                literal(text),
                (short) (MenuItemStyle.RADIOCHECK | MenuItemStyle.CHECKABLE),
                chosen,
                Optional.of(action)));
        return this;
    }

    public Menu separator() {
        if (!items.isEmpty() && items.get(items.size() - 1).action.isPresent()) {
            items.add(new Item("", (short) 0, false, Optional.empty()));
        }
        return this;
    }

    public void showAt(Control control) {
        Rectangle bounds = control.bounds();
        showAt(control, new Rectangle(0, 0, bounds.Width, bounds.Height));
    }

    /** Below an area of the control. */
    public void showAt(Control control, Rectangle area) {
        if (items.isEmpty()) {
            return;
        }
        short chosen = execute(control, area);
        // On 25.2 a menu keeps its window, and the office crashes if that outlives the window that it dropped from.
        ProxyRelease.release();
        if (chosen > 0) {
            items.get(chosen - 1).action.ifPresent(Runnable::run);
        }
    }

    /** In a label, a tilde marks the access key. */
    public static String literal(String text) {
        return text.replace("~", "~~");
    }

    private short execute(Control control, Rectangle area) {
        XPopupMenu menu = Uno.service(context, "com.sun.star.awt.PopupMenu", XPopupMenu.class);
        for (short i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item.action.isEmpty()) {
                menu.insertSeparator(i);
            } else {
                menu.insertItem((short) (i + 1), item.label, item.style, i);
                menu.checkItem((short) (i + 1), item.checked);
            }
        }
        return menu.execute(control.control().getPeer(), area, PopupMenuDirection.EXECUTE_DOWN);
    }
}
