/** Places in a document that follow their text through edits, and are found again after saving. */
@NullMarked
package org.deckle.writer.places;

import org.jspecify.annotations.NullMarked;
