/** What a document has besides its paragraphs: titles, alternative text, tables of contents, its direction. */
@NullMarked
package org.deckle.writer.extras;

import org.jspecify.annotations.NullMarked;
