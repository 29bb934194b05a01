/** A document as Markdown, and two versions of a passage as edits. */
@NullMarked
package org.deckle.markdown;

import org.jspecify.annotations.NullMarked;
