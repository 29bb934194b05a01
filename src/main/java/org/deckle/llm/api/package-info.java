/** What is asked of a model, and what it answers. */
@NullMarked
package org.deckle.llm.api;

import org.jspecify.annotations.NullMarked;
