/** Addresses, connections and their failures. */
@NullMarked
package org.deckle.llm.http;

import org.jspecify.annotations.NullMarked;
