package org.deckle.ui;

import com.sun.star.lang.EventObject;
import com.sun.star.lang.XEventListener;

/** A listener that has nothing to release when its source goes. */
interface Listener extends XEventListener {
    @Override
    default void disposing(EventObject event) {}
}
