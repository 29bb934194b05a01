/** UNO entry points, and the wiring behind them. */
@NullMarked
package org.deckle.extension;

import org.jspecify.annotations.NullMarked;
