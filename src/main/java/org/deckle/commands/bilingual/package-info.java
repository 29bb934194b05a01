/** A document beside its translation: for a reviewer, and for the memory to learn from. */
@NullMarked
package org.deckle.commands.bilingual;

import org.jspecify.annotations.NullMarked;
