/** What Writer does not track, as values that can be taken back. */
@NullMarked
package org.deckle.writer.journal;

import org.jspecify.annotations.NullMarked;
