/** Undo steps, tracked changes and their authors. */
@NullMarked
package org.deckle.writer.history;

import org.jspecify.annotations.NullMarked;
