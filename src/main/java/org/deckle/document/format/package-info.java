/** Character formatting and styles as values. */
@NullMarked
package org.deckle.document.format;

import org.jspecify.annotations.NullMarked;
