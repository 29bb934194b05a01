/** The pages of settings. */
@NullMarked
package org.deckle.ui.options;

import org.jspecify.annotations.NullMarked;
