package org.deckle.ui.widgets;

import com.sun.star.awt.Key;
import com.sun.star.awt.KeyModifier;
import com.sun.star.awt.MouseButton;
import com.sun.star.awt.XComboBox;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XListBox;
import com.sun.star.awt.XTextComponent;
import com.sun.star.awt.XWindow;
import com.sun.star.awt.XWindow2;
import com.sun.star.uno.XComponentContext;
import java.util.ArrayList;
import java.util.List;
import org.deckle.office.Configuration;
import org.deckle.office.FaultBox;
import org.deckle.office.MainThread;
import org.deckle.writer.uno.Uno;

/**
 * Opens a dialog's drop-down lists as menus. With GTK 3 on X11, LibreOffice 25.2 adds a dialog's position on the screen to
 * that of a list twice, and gives no way to move the list. 7.4 places them rightly.
 */
public final class DropDownMenus {
    private final XComponentContext context;
    private final List<Control> fields = new ArrayList<>();

    DropDownMenus(XComponentContext context) {
        this.context = context;
    }

    /** The toolkit cannot be asked for, so this goes by the system. */
    public static boolean areNeeded(XComponentContext context) {
        return !System.getProperty("os.name", "").matches("(Windows|Mac).*")
                && !new Configuration(context)
                        .office("/org.openoffice.Setup/Product", "ooSetupVersion")
                        .equals("7.4");
    }

    /** The cover is an empty label that lies over the field's arrow, and takes its clicks */
    void add(XControl field, XControl cover) {
        var list = new Control(field);
        fields.add(list);
        Uno.as(XWindow.class, cover).addMouseListener((MouseRelease) event -> {
            if (event.Buttons == MouseButton.LEFT && list.as(XWindow2.class).isEnabled()) {
                FaultBox.guard(field, () -> open(list));
            }
        });
    }

    /** Takes the keys that would open a list, until the trap is released. */
    KeyTrap trapKeys(XExtendedToolkit toolkit) {
        var trap = new KeyTrap(toolkit, (focus, key) -> {
            boolean opens = (key.KeyCode == Key.DOWN && key.Modifiers == KeyModifier.MOD2)
                    || (key.KeyCode == Key.SPACE && key.Modifiers == 0 && focus.kind() == KeyTrap.Kind.LIST);
            if (opens) {
                new MainThread(context)
                        .execute(() -> FaultBox.guard(focus.control().control(), () -> open(focus.control())));
            }
            return opens;
        });
        fields.forEach(field -> trap.watch(field, takesText(field) ? KeyTrap.Kind.INPUT : KeyTrap.Kind.LIST));
        return trap;
    }

    private void open(Control list) {
        list.focus();
        var field = new Form.Field(list.control());
        boolean typed = takesText(list);
        String current = typed ? field.text() : field.chosen();
        var menu = new Menu(context);
        for (String item : typed
                ? list.as(XComboBox.class).getItems()
                : list.as(XListBox.class).getItems()) {
            menu.option(
                    item,
                    item.equals(current),
                    typed ? () -> list.as(XTextComponent.class).setText(item) : () -> field.choose(item));
        }
        menu.showAt(list);
    }

    private static boolean takesText(Control field) {
        return Uno.maybe(XComboBox.class, field.control()).isPresent();
    }
}
