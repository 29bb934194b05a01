/** Finding words and quotations in a text. */
@NullMarked
package org.deckle.text.search;

import org.jspecify.annotations.NullMarked;
