/** Edits as values. */
@NullMarked
package org.deckle.document.edit;

import org.jspecify.annotations.NullMarked;
