/** Controls, forms and menus. */
@NullMarked
package org.deckle.ui.widgets;

import org.jspecify.annotations.NullMarked;
