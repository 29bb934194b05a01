package org.deckle.office;

import com.sun.star.lang.EventObject;
import com.sun.star.lang.XEventListener;

/** A listener that has nothing to release when its source goes. */
public interface Listener extends XEventListener {
    @Override
    default void disposing(EventObject event) {}
}
