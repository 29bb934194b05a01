/** The tool {@code apply_markdown}. */
@NullMarked
package org.deckle.tools.apply;

import org.jspecify.annotations.NullMarked;
