package org.deckle.ui;

import com.sun.star.awt.FocusEvent;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XFocusListener;
import com.sun.star.awt.XKeyHandler;
import com.sun.star.awt.XWindow;
import java.util.function.Predicate;
import org.deckle.writer.Uno;

/**
 * Takes keys before a control, or the document behind it, gets them. Only the toolkit's handlers can consume a key, and
 * they hear the whole office, so this one is registered just while the control has the focus.
 */
final class KeyTrap implements XFocusListener, XKeyHandler, Listener {
    private final XExtendedToolkit toolkit;
    private final Predicate<KeyEvent> consume;
    private boolean focused;

    KeyTrap(XControl control, Predicate<KeyEvent> consume) {
        this.toolkit = Uno.as(XExtendedToolkit.class, control.getPeer().getToolkit());
        this.consume = consume;
        Uno.as(XWindow.class, control).addFocusListener(this);
    }

    boolean hasFocus() {
        return focused;
    }

    void release() {
        focused = false;
        toolkit.removeKeyHandler(this);
    }

    @Override
    public void focusGained(FocusEvent event) {
        if (!focused) {
            focused = true;
            toolkit.addKeyHandler(this);
        }
    }

    @Override
    public void focusLost(FocusEvent event) {
        release();
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        return consume.test(event);
    }

    @Override
    public boolean keyReleased(KeyEvent event) {
        return false;
    }
}
