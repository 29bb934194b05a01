/** Model servers. */
@NullMarked
package org.deckle.llm;

import org.jspecify.annotations.NullMarked;
