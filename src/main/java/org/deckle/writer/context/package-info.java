/** What edits share: the context of one list of them, and the journal that outlasts it. */
@NullMarked
package org.deckle.writer.context;

import org.jspecify.annotations.NullMarked;
