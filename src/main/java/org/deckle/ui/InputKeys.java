package org.deckle.ui;

import com.sun.star.awt.FocusEvent;
import com.sun.star.awt.Key;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.KeyModifier;
import com.sun.star.awt.XControl;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XFocusListener;
import com.sun.star.awt.XKeyHandler;
import com.sun.star.awt.XWindow;

/**
 * Makes Enter send. Only the toolkit's handlers can consume a key, and they hear the whole office, so
 * this one is registered just while the input has the focus.
 */
final class InputKeys implements XFocusListener, XKeyHandler, Uno.Listener {
    private final XExtendedToolkit toolkit;
    private final Runnable send;

    InputKeys(XControl input, Runnable send) {
        this.toolkit = Uno.as(XExtendedToolkit.class, input.getPeer().getToolkit());
        this.send = send;
        Uno.as(XWindow.class, input).addFocusListener(this);
    }

    void release() {
        toolkit.removeKeyHandler(this);
    }

    @Override
    public void focusGained(FocusEvent event) {
        release();
        toolkit.addKeyHandler(this);
    }

    @Override
    public void focusLost(FocusEvent event) {
        release();
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        if (event.KeyCode == Key.RETURN && (event.Modifiers & KeyModifier.SHIFT) == 0) {
            send.run();
            return true;
        }
        return false;
    }

    @Override
    public boolean keyReleased(KeyEvent event) {
        return false;
    }
}
