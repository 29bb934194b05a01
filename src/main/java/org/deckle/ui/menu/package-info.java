/** The menu commands and their dialogs. */
@NullMarked
package org.deckle.ui.menu;

import org.jspecify.annotations.NullMarked;
