/** Reads and fills the many kinds of form field. */
@NullMarked
package org.deckle.writer.forms;

import org.jspecify.annotations.NullMarked;
