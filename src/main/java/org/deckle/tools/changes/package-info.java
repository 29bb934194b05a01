/** Tracked changes as a reader counts them. */
@NullMarked
package org.deckle.tools.changes;

import org.jspecify.annotations.NullMarked;
