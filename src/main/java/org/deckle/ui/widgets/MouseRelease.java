package org.deckle.ui.widgets;

import com.sun.star.awt.MouseEvent;
import com.sun.star.awt.XMouseListener;
import org.deckle.office.Listener;

/** A listener for the end of a click or a drag that can be a lambda. */
interface MouseRelease extends XMouseListener, Listener {
    @Override
    default void mousePressed(MouseEvent event) {}

    @Override
    default void mouseEntered(MouseEvent event) {}

    @Override
    default void mouseExited(MouseEvent event) {}
}
