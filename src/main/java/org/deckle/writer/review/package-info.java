/** Accepts, rejects and takes back changes. */
@NullMarked
package org.deckle.writer.review;

import org.jspecify.annotations.NullMarked;
