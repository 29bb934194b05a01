package org.deckle.ui.widgets;

import com.sun.star.awt.FocusChangeReason;
import com.sun.star.awt.FocusEvent;
import com.sun.star.awt.KeyEvent;
import com.sun.star.awt.XExtendedToolkit;
import com.sun.star.awt.XFocusListener;
import com.sun.star.awt.XKeyHandler;
import com.sun.star.awt.XWindow;
import java.util.function.BiPredicate;
import org.deckle.office.Listener;
import org.jspecify.annotations.Nullable;

/**
 * Takes the keys meant for a panel's controls before they, the sidebar or the document get them. Only the toolkit's
 * handlers can consume a key, and they hear the whole office, so this one lets a key pass unless the focus is in the
 * panel.
 *
 * <p>It is registered for the panel's whole life: the office asks its listeners in the order in which they came, and the
 * sidebar adds one that takes Esc as soon as the panel is built.
 */
public final class KeyTrap implements XKeyHandler, Listener {
    public enum Kind {
        INPUT,
        TEXT,
        BUTTON,
        LIST,
        /** The panel itself, between its controls. */
        NONE
    }

    /** Where the keyboard is.
     *
     * @param reachedByKey whether Tab or an arrow key led there, and no click has followed */
    public record Focus(Control control, Kind kind, boolean reachedByKey) {}

    private final XExtendedToolkit toolkit;
    private final BiPredicate<Focus, KeyEvent> consume;
    private @Nullable Focus focused;
    private boolean navigating;

    KeyTrap(XExtendedToolkit toolkit, BiPredicate<Focus, KeyEvent> consume) {
        this.toolkit = toolkit;
        this.consume = consume;
        toolkit.addKeyHandler(this);
    }

    void watch(Control control, Kind kind) {
        control.as(XWindow.class).addFocusListener(new Watcher(control, kind));
    }

    boolean hasFocus(Control control) {
        return focused != null && focused.control.equals(control);
    }

    /** Moves the focus as Tab would. */
    void navigateTo(Control control) {
        navigating = true;
        try {
            control.focus();
        } finally {
            navigating = false;
        }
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

    private final class Watcher implements XFocusListener, Listener {
        private static final int BY_KEY = FocusChangeReason.TAB
                | FocusChangeReason.CURSOR
                | FocusChangeReason.FORWARD
                | FocusChangeReason.BACKWARD;

        private final Control control;
        private final Kind kind;

        Watcher(Control control, Kind kind) {
            this.control = control;
            this.kind = kind;
        }

        @Override
        public void focusGained(FocusEvent event) {
            focused = new Focus(control, kind, navigating || (event.FocusFlags & BY_KEY) != 0);
        }

        @Override
        public void focusLost(FocusEvent event) {
            if (hasFocus(control)) {
                focused = null;
            }
        }
    }
}
