package org.deckle.ui.widgets;

import com.sun.star.awt.XActionListener;
import org.deckle.office.Listener;

/** Lets a lambda listen to a button. */
interface Click extends XActionListener, Listener {}
