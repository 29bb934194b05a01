package org.deckle.ui.widgets;

import com.sun.star.awt.XItemListener;
import org.deckle.office.Listener;

/** Lets a lambda listen to a list or an option. */
interface Choice extends XItemListener, Listener {}
