/** Applies edits to Writer. */
@NullMarked
package org.deckle.writer.edit;

import org.jspecify.annotations.NullMarked;
