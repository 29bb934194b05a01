/** Finds the range that a call means. */
@NullMarked
package org.deckle.tools.locate;

import org.jspecify.annotations.NullMarked;
