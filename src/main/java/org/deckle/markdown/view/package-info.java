/** Shows a range of the document as Markdown. */
@NullMarked
package org.deckle.markdown.view;

import org.jspecify.annotations.NullMarked;
