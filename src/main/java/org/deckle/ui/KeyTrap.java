package org.deckle.ui;

import com.sun.star.awt.FocusEvent;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XFocusListener;
import com.sun.star.awt.XKeyHandler;
import com.sun.star.awt.XWindow;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes the keys meant for a panel's controls before they, the sidebar or the document get them. Only the toolkit's
 * handlers can consume a key, and they hear the whole office, so this one lets a key pass unless the focus is in the
 * panel.
 *
 * <p>It is registered for the panel's whole life: the office asks its listeners in the order in which they came, and the
 * sidebar adds one that takes Esc as soon as the panel is built.
 */
final class KeyTrap implements XKeyHandler, Listener {
    private final XExtendedToolkit toolkit;
    private final BiPredicate<Control, KeyEvent> consume;
    private @Nullable Control focused;

    KeyTrap(XExtendedToolkit toolkit, BiPredicate<Control, KeyEvent> consume) {
        this.toolkit = toolkit;
        this.consume = consume;
        toolkit.addKeyHandler(this);
    }

    void watch(Control control) {
        control.as(XWindow.class).addFocusListener(new Focus(control));
    }

    boolean hasFocus(Control control) {
        return control.equals(focused);
    }

    void release() {
        toolkit.removeKeyHandler(this);
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        return focused != null && consume.test(focused, event);
    }

    @Override
    public boolean keyReleased(KeyEvent event) {
        return false;
    }

    private final class Focus implements XFocusListener, Listener {
        private final Control control;

        Focus(Control control) {
            this.control = control;
        }

        @Override
        public void focusGained(FocusEvent event) {
            focused = control;
        }

        @Override
        public void focusLost(FocusEvent event) {
            if (hasFocus(control)) {
                focused = null;
            }
        }
    }
}
