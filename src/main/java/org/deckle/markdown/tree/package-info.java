/** Markdown as values. */
@NullMarked
package org.deckle.markdown.tree;

import org.jspecify.annotations.NullMarked;
