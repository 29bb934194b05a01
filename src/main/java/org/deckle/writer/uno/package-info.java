/** Thin wrappers around UNO, and the life of its objects. */
@NullMarked
package org.deckle.writer.uno;

import org.jspecify.annotations.NullMarked;
