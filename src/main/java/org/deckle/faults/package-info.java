/** The log, and the recent errors that diagnostics show. Neither holds a key or a document's text. */
@NullMarked
package org.deckle.faults;

import org.jspecify.annotations.NullMarked;
