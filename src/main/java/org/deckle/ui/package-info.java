/** The sidebar and the dialogs. */
@NullMarked
package org.deckle.ui;

import org.jspecify.annotations.NullMarked;
