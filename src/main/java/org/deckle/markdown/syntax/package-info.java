/** Reads and writes the text of Markdown. */
@NullMarked
package org.deckle.markdown.syntax;

import org.jspecify.annotations.NullMarked;
