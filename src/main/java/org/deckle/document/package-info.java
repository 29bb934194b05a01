/** Plain values that describe a document and edits to it. */
@NullMarked
package org.deckle.document;

import org.jspecify.annotations.NullMarked;
