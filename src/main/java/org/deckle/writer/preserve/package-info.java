/** Keeps what Writer would drop or spoil during an edit. */
@NullMarked
package org.deckle.writer.preserve;

import org.jspecify.annotations.NullMarked;
