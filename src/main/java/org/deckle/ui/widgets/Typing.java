package org.deckle.ui.widgets;

import com.sun.star.awt.XTextListener;
import org.deckle.office.Listener;

/** A listener for a text field that can be a lambda. */
public interface Typing extends XTextListener, Listener {}
