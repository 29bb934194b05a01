/** The tasks by which {@code deckle eval} measures a model, and their judge. */
@NullMarked
package org.deckle.eval;

import org.jspecify.annotations.NullMarked;
