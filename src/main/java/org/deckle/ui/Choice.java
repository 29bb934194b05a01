package org.deckle.ui;

import com.sun.star.awt.XItemListener;

/** Lets a lambda listen to a list or an option. */
interface Choice extends XItemListener, Listener {}
