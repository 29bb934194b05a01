package org.deckle.ui;

import com.sun.star.awt.XActionListener;

/** Lets a lambda listen to a button. */
interface Click extends XActionListener, Listener {}
