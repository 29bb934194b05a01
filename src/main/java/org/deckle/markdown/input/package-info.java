/** What a model has sent, read and checked. */
@NullMarked
package org.deckle.markdown.input;

import org.jspecify.annotations.NullMarked;
