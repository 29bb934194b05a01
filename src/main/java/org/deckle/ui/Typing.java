package org.deckle.ui;

import com.sun.star.awt.XTextListener;

/** A listener for a text field that can be a lambda. */
interface Typing extends XTextListener, Listener {}
