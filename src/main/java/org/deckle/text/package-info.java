/** Shortening, matching and comparing text. */
@NullMarked
package org.deckle.text;

import org.jspecify.annotations.NullMarked;
