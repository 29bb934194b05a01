/** Compares what a write has left with what was asked for. It is pure, and knows neither the edits nor Writer. */
@NullMarked
package org.deckle.proof;

import org.jspecify.annotations.NullMarked;
