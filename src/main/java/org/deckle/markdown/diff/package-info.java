/** Plans the edits between a passage and its new Markdown. */
@NullMarked
package org.deckle.markdown.diff;

import org.jspecify.annotations.NullMarked;
