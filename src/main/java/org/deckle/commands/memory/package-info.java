/** The translation memory, and its TMX file. */
@NullMarked
package org.deckle.commands.memory;

import org.jspecify.annotations.NullMarked;
