/** Reads answers as they stream. */
@NullMarked
package org.deckle.llm.stream;

import org.jspecify.annotations.NullMarked;
