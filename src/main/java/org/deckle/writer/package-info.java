/** Reading and changing a Writer document through UNO. */
@NullMarked
package org.deckle.writer;

import org.jspecify.annotations.NullMarked;
