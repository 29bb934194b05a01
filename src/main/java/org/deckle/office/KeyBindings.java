package org.deckle.office;

import com.sun.star.awt.KeyEvent;
import com.sun.star.container.NoSuchElementException;
import com.sun.star.frame.XModel;
import com.sun.star.ui.GlobalAcceleratorConfiguration;
import com.sun.star.ui.XAcceleratorConfiguration;
import com.sun.star.ui.XUIConfigurationManagerSupplier;
import com.sun.star.ui.theModuleUIConfigurationManagerSupplier;
import com.sun.star.uno.XComponentContext;
import java.util.Optional;
import org.deckle.writer.uno.Uno;

/** What Writer's keys are bound to, which depends on the interface language, the system and the user. */
public final class KeyBindings {
    private final XAcceleratorConfiguration writer;
    private final XAcceleratorConfiguration everywhere;

    public KeyBindings(XComponentContext context) {
        this.writer = Uno.call(() -> Uno.as(
                XAcceleratorConfiguration.class,
                theModuleUIConfigurationManagerSupplier
                        .get(context)
                        .getUIConfigurationManager("com.sun.star.text.TextDocument")
                        .getShortCutManager()));
        this.everywhere = GlobalAcceleratorConfiguration.create(context);
    }

    XAcceleratorConfiguration writer() {
        return writer;
    }

    /** The command's URL. */
    public Optional<String> commandOf(KeyEvent key) {
        return bound(writer, key).or(() -> bound(everywhere, key));
    }

    /** A document can bind keys of its own, to its macros too. */
    public Optional<String> commandOf(KeyEvent key, XModel document) {
        Object own = Uno.as(XUIConfigurationManagerSupplier.class, document)
                .getUIConfigurationManager()
                .getShortCutManager();
        return bound(Uno.as(XAcceleratorConfiguration.class, own), key).or(() -> commandOf(key));
    }

    private static Optional<String> bound(XAcceleratorConfiguration table, KeyEvent key) {
        var plain = new KeyEvent();
        plain.KeyCode = key.KeyCode;
        plain.Modifiers = key.Modifiers;
        try {
            return Optional.of(table.getCommandByKeyEvent(plain)).filter(url -> !url.isEmpty());
        } catch (NoSuchElementException free) {
            return Optional.empty();
        }
    }
}
