package org.deckle.ui.widgets;

import com.sun.star.awt.FocusEvent;
import com.sun.star.awt.XFocusListener;
import org.deckle.office.Listener;

/** Lets a lambda hear that the keyboard has left a control. */
interface FocusLoss extends XFocusListener, Listener {
    @Override
    default void focusGained(FocusEvent event) {}
}
