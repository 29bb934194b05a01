/** Reading Writer into the index, and the offset service. */
@NullMarked
package org.deckle.writer.index;

import org.jspecify.annotations.NullMarked;
