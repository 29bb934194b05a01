/** Moves paragraphs and objects, with their bookmarks and comments. */
@NullMarked
package org.deckle.writer.move;

import org.jspecify.annotations.NullMarked;
