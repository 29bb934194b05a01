/** Moves text with all that it holds. */
@NullMarked
package org.deckle.tools.move;

import org.jspecify.annotations.NullMarked;
