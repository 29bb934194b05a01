/** The chat panel. */
@NullMarked
package org.deckle.ui.sidebar;

import org.jspecify.annotations.NullMarked;
