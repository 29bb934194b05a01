/** The tools. */
@NullMarked
package org.deckle.tools.builtin;

import org.jspecify.annotations.NullMarked;
