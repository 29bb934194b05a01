/** Carries the journal across saving and opening, in the user's profile. */
@NullMarked
package org.deckle.writer.saved;

import org.jspecify.annotations.NullMarked;
