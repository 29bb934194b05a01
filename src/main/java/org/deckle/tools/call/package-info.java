/** The arguments and results of a tool call. */
@NullMarked
package org.deckle.tools.call;

import org.jspecify.annotations.NullMarked;
