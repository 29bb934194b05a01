/** The wire formats. */
@NullMarked
package org.deckle.llm.protocol;

import org.jspecify.annotations.NullMarked;
