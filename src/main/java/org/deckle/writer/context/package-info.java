/** What the editors share while they apply one list of edits. */
@NullMarked
package org.deckle.writer.context;

import org.jspecify.annotations.NullMarked;
