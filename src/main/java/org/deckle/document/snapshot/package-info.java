/** The text and structure of a document at one moment. */
@NullMarked
package org.deckle.document.snapshot;

import org.jspecify.annotations.NullMarked;
