/** Whether new words still say what the old ones did: figures, addresses, terms, and no remarks. */
@NullMarked
package org.deckle.commands.check;

import org.jspecify.annotations.NullMarked;
